tafl_library(notation USES tafl::rules fmt::fmt nlohmann_json::nlohmann_json)
