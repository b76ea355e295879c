#include "bindings.hpp"

namespace tafl::python {
namespace {

using Words = std::variant<std::string, std::vector<std::string>>;

std::vector<std::string> word_list(const Words& words) {
  if (const auto* word = std::get_if<std::string>(&words)) return {*word};
  return std::get<std::vector<std::string>>(words);
}

/// Through Python, so that a missing file raises FileNotFoundError.
Result<std::string> read_rules_file(const std::string& path) {
  const py::object file = py::module_::import("io").attr("open")(path, "rb");
  const auto bytes = file.attr("read")(kLargestRulesFile + 1).cast<std::string>();
  file.attr("close")();
  if (bytes.size() > kLargestRulesFile) return fail(excerpt(path) + " is too large for rules");
  const Result<std::string_view> text = utf8_text(bytes);
  if (!text) return fail(excerpt(path) + ": " + text.error().message);
  return std::string(*text);
}

RuleSet base_rules(const py::object& base) {
  if (py::isinstance<SharedRules>(base)) return base.cast<const SharedRules&>().compiled->set();
  const py::str text = py::module_::import("os").attr("fsdecode")(base);
  return value_or_raise(resolve_rules(std::string(text), read_rules_file));
}

SharedRules compiled(RuleSet rules) {
  return {value_or_raise(Rules::compile(std::move(rules)))};
}

SharedRules make_rules(const py::object& base, const Words& with, const Words& without,
                       std::optional<int> size, std::optional<std::string> layout,
                       std::optional<std::string> position, const std::optional<std::string>& turn,
                       std::optional<int> move_limit) {
  const RuleChoices choices{.with = word_list(with),
                            .without = word_list(without),
                            .size = size,
                            .layout = std::move(layout),
                            .position = std::move(position),
                            .turn = turn ? std::optional(side_named(*turn)) : std::nullopt,
                            .move_limit = move_limit};
  return compiled(value_or_raise(apply_choices(base_rules(base), choices)));
}

std::string whole_string(const SharedRules& rules) {
  return rules_string(rules.compiled->set());
}

std::string rules_in_words(const SharedRules& rules) {
  std::string text;
  for (const RulesSection& section : describe_rules(rules.compiled->set())) {
    text += (text.empty() ? "" : "\n") + section.heading + '\n';
    for (const std::string& sentence : section.sentences) text += "- " + sentence + '\n';
  }
  return text;
}

std::optional<int> move_limit_of(const SharedRules& rules) {
  const int limit = rules.compiled->set().move_limit;
  return limit == kNoMoveLimit ? std::nullopt : std::optional(limit);
}

py::dict preset_summaries() {
  py::dict summaries;
  for (const Variant& preset : presets()) summaries[py::str(preset.rules.name)] = preset.summary;
  return summaries;
}

py::dict switch_effects() {
  py::dict effects;
  for (const SwitchInfo& about : switches()) effects[py::str(about.name)] = about.effect;
  return effects;
}

}  // namespace

SharedRules rules_from(const py::object& rules) {
  if (py::isinstance<SharedRules>(rules)) return rules.cast<const SharedRules&>();
  return compiled(base_rules(rules));
}

void bind_rules(py::module_& module) {
  using Self = const SharedRules&;
  module.def("presets", preset_summaries, "The named games, each with a summary.");
  module.def("switches", switch_effects, "The switches, each with its effect.");
  module.def("saved_rules_string", saved_rules_string, "text"_a);
  module.attr("UNATTENDED_MOVE_LIMIT") = kUnattendedMoveLimit;

  py::class_<SharedRules>(module, "Rules", "A rule set with its starting position. Immutable.")
      .def(py::init(&make_rules), "base"_a = kDefaultPreset, py::kw_only(), "with_"_a = py::tuple(),
           "without"_a = py::tuple(), "size"_a = py::none(), "layout"_a = py::none(),
           "position"_a = py::none(), "turn"_a = py::none(), "move_limit"_a = py::none(),
           "Changes `base`: a preset, a rules string, the path of a .toml file, or other Rules.")
      .def_property_readonly("label", [](Self self) { return rules_label(self.compiled->set()); })
      .def_property_readonly("size", [](Self self) { return self.compiled->size(); })
      .def_property_readonly("move_limit", move_limit_of, "In moves by each side.")
      .def_property_readonly("string", whole_string, "One line that holds every rule.")
      .def("describe", rules_in_words, "All the rules in force, in plain words.")
      .def(
          "__eq__",
          [](Self a, Self b) { return RulesKey(a.compiled->set()) == RulesKey(b.compiled->set()); },
          py::is_operator(), "other"_a.none(false))
      .def("__hash__",
           [](Self self) { return py::hash(py::int_(RulesKey(self.compiled->set()).play)); })
      .def("__reduce__",
           [](Self self) {
             return py::make_tuple(py::type::of<SharedRules>(), py::make_tuple(whole_string(self)));
           })
      .def("__repr__",
           [](Self self) { return "<Rules " + rules_label(self.compiled->set()) + '>'; })
      .def("_repr_svg_", [](Self self) { return diagram_svg(Position(*self.compiled)); });
}

}  // namespace tafl::python
