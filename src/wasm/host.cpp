#include "wasm/host.hpp"

#include <algorithm>

#include "wasm/methods.hpp"
#include "wasm/study_methods.hpp"
#include "wasm/values.hpp"

namespace tafl::wasm {
namespace {

constexpr auto kMethods = std::to_array<std::pair<std::string_view, Method>>({
    {"rules", rules_method},
    {"match", match_method},
    {"game", game_method},
    {"judge", judge_method},
    {"read", read_method},
    {"write", write_method},
    {"readTree", read_tree_method},
    {"writeTree", write_tree_method},
});

constexpr auto kSearchMethods = std::to_array<std::pair<std::string_view, Method>>({
    {"net", net_method},
    {"draw", draw_method},
    {"think", think_method},
    {"hint", hint_method},
    {"bench", bench_method},
});

Result<Json> dispatch(const std::string& name, const Request& request, Host::MethodFinder further) {
  for (const auto& [known, method] : kMethods) {
    if (known == name) return method(request);
  }
  if (const Method method = further ? further(name) : nullptr) return method(request);
  return fail("the core has no method '" + name + "'");
}

/// An error may quote part of a letter from a user's file, which must not abort the core.
std::string written(const Json& json) {
  constexpr int kOneLine = -1;
  return json.dump(kOneLine, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

Method engine_method(std::string_view name) {
  for (const auto& [known, method] : kSearchMethods) {
    if (known == name) return method;
  }
  return study_method(name);
}

char* Host::input(std::size_t size) {
  input_.resize(size);
  return input_.data();
}

void Host::call() {
  const std::string_view input = input_;
  const std::string_view line = input.substr(0, input.find('\n'));
  const Json json = Json::parse(line, nullptr, /*allow_exceptions=*/false);
  const Params envelope(json);
  const Request request{
      .params = envelope.at("params"),
      .bytes = input.substr(std::min(line.size() + 1, input.size())),
      .thinker = thinker_,
      .report =
          [this](const Json& progress) {
            const std::string text = written(progress);
            reporter_(text.data(), text.size());
          },
  };
  auto result = json.is_discarded() ? fail("the request holds text that is not valid Unicode")
                                    : dispatch(envelope.text("method"), request, further_);
  Json answer;
  if (result) {
    answer["result"] = std::move(*result);
  } else {
    answer["error"] = as_sentence(result.error().message);
  }
  output_ = written(answer);
}

}  // namespace tafl::wasm
