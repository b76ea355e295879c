#include <map>

#include "bindings.hpp"

namespace tafl::python {

/// Python's Record.
struct NotedRecord {
  Record record;
  std::vector<std::string> warnings;
};

namespace {

NotedRecord make_record(const Game& game, const std::map<std::string, std::string>& tags) {
  NotedRecord noted{record_of(game)};
  for (const auto& [name, value] : tags) {
    constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz0123456789-";
    if (name.empty() || name.find_first_not_of(kLetters) != std::string::npos) {
      throw py::value_error("a tag's name has only small letters, digits and hyphens, unlike '" +
                            excerpt(name) + "'");
    }
    noted.record.set_tag(name, value);
  }
  return noted;
}

py::dict tags_of(const NotedRecord& noted) {
  py::dict tags;
  for (const Tag& tag : noted.record.tags) tags[py::str(tag.name)] = tag.value;
  return tags;
}

Game game_of_known_rules(const NotedRecord& noted) {
  if (noted.record.has_open_rules()) {
    throw py::value_error("it names no rules, and its moves fit " +
                          english(list_of(noted.record.possible_rules)) +
                          ": say which with rules= as you read it");
  }
  return value_or_raise(game_of(noted.record));
}

std::string record_text(const NotedRecord& noted, const std::string& format) {
  constexpr std::array<std::string_view, 3> kFormats{"otg", "pgn", "list"};
  if (format == "otg") return otg_text(noted.record);
  if (format == "pgn") return pgn_text(noted.record);
  if (format == "list") return list_text(noted.record);
  throw py::value_error(english_clause(unknown_name("format", format, kFormats)));
}

std::vector<NotedRecord> parse_records(const std::string& bytes, const py::object& rules) {
  ReadOptions options;
  if (!rules.is_none()) options.rules = rules_from(rules).compiled->set();
  const py::gil_scoped_release released;
  options.presets = preset_rules();

  std::vector<NotedRecord> records;
  RecordReader reader(bytes, std::move(options));
  while (std::optional<GameOrProblem> next = reader.next()) {
    if (!*next) {
      const Problem& fault = next->error();
      throw py::value_error(fault.message() +
                            (fault.is_about_encoding ? ", or name its encoding" : ""));
    }
    NotedRecord& noted = records.emplace_back(NotedRecord{std::move((*next)->record)});
    for (const Problem& warning : (*next)->warnings) noted.warnings.push_back(warning.message());
  }
  return records;
}

}  // namespace

void bind_records(py::module_& module) {
  using Self = const NotedRecord&;
  py::class_<NotedRecord>(module, "Record", "A game as a file holds it. Immutable.")
      .def(py::init(&make_record), "game"_a, "tags"_a = py::dict())
      .def_property_readonly("tags", tags_of, "Such as event, date, attackers and defenders.")
      .def_property_readonly(
          "warnings", [](Self self) { return self.warnings; }, "What was doubtful in the file.")
      .def_property_readonly(
          "possible_rules", [](Self self) { return self.record.possible_rules; },
          "The presets that fit a game which names no rules. Empty if its rules are known.")
      .def("game", game_of_known_rules,
           "A new game at the end of the main line, with the result that the record states. Raises "
           "if several rules fit it.")
      .def("__reduce__", refuse_pickling)
      .def("text", record_text, "format"_a = "otg",
           "As otg or pgn, with comments and variations, or as a plain list of moves.");
  module.def("parse_records", parse_records, "text"_a, "rules"_a = py::none(),
             "The games of a text in any format. `rules` is for those that name none.");
}

}  // namespace tafl::python
