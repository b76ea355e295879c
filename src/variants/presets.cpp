#include "variants/presets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <vector>

#include "embedded/preset_files.hpp"
#include "notation/rules_string.hpp"
#include "rules/switches.hpp"
#include "variants/rules_file.hpp"

namespace tafl {
namespace {

constexpr std::string_view kExtension = ".toml";
constexpr std::size_t kDeepestInheritance = 16;

std::string preset_spelling(std::string_view name) {
  std::string plain;
  for (const unsigned char letter : name) {
    plain += letter == ' ' || letter == '_' ? '-' : static_cast<char>(std::tolower(letter));
  }
  return plain;
}

bool is_rules_path(std::string_view text) {
  return preset_spelling(text).ends_with(kExtension) && !looks_like_rules_string(text);
}

/// Where the file's own name begins in a path.
std::size_t name_start(std::string_view path) {
  return path.find_last_of('/') + 1;
}

std::string_view stem_of(std::string_view path) {
  path.remove_prefix(name_start(path));
  return path.substr(0, path.size() - kExtension.size());
}

RuleSet rules_of(const Variant& variant) {
  return variant.rules;
}

Result<Variant> read_preset(std::string_view name) {
  for (const embedded::File& file : embedded::preset_files()) {
    if (stem_of(file.path) != name) continue;
    return parse_rules_file(file.bytes, name, [](std::string_view parent) {
      return read_preset(parent).map(rules_of);
    });
  }
  return fail(fmt::format("there is no preset {}", name));
}

std::vector<Variant> read_presets() {
  std::vector<Variant> all;
  for (const embedded::File& file : embedded::preset_files()) {
    Result<Variant> preset = read_preset(stem_of(file.path));
    if (!preset) {
      throw std::logic_error(fmt::format("variants/{}: {}", file.path, preset.error().message));
    }
    all.push_back(std::move(*preset));
  }
  std::ranges::sort(all, {}, &Variant::order);
  return all;
}

/// `heirs` are the files that inherit from this text, each from the next.
Result<Variant> resolve_for(std::string_view text, const FileReader& read_file,
                            const std::vector<std::string>& heirs);

Result<Variant> read_rules_path(const std::string& path, const FileReader& read_file,
                                std::vector<std::string> heirs) {
  if (!read_file) return fail("a rules file cannot be used here: give a preset or a rules string");
  if (std::ranges::count(heirs, path) > 0) return fail(printable(path) + " inherits from itself");
  if (heirs.size() == kDeepestInheritance) {
    return fail(fmt::format("more than {} files inherit from each other", kDeepestInheritance));
  }
  heirs.push_back(path);
  const auto find_parent = [&](std::string_view parent) {
    // A parent file is looked for beside its child.
    const bool relative = is_rules_path(parent) && !parent.starts_with('/');
    const std::string named = path.substr(0, relative ? name_start(path) : 0).append(parent);
    return resolve_for(named, read_file, heirs).map(rules_of);
  };
  return read_file(path).and_then([&](const std::string& text) {
    return parse_rules_file(text, printable(stem_of(path)), find_parent)
        .map_error(
            [&](const Error& error) { return Error{printable(path + ": " + error.message)}; });
  });
}

Result<Variant> resolve_for(std::string_view text, const FileReader& read_file,
                            const std::vector<std::string>& heirs) {
  if (const Variant* const preset = find_preset(text)) return *preset;
  if (is_rules_path(text)) return read_rules_path(std::string(text), read_file, heirs);
  if (looks_like_rules_string(text)) {
    return parse_rules_string(text).map([](const RuleSet& rules) {
      return Variant{.rules = rules, .title = rules.name.empty() ? "Custom rules" : rules.name};
    });
  }
  std::vector<std::string_view> names;
  for (const Variant& preset : presets()) names.emplace_back(preset.rules.name);
  return fail_unknown("rules", text, names);
}

/// "9x9 with weak-king" and the like, if a set-up and switches turn `base` into `rules`.
std::optional<std::string> difference_from(RuleSet base, const RuleSet& rules) {
  std::string text = base.size() == rules.size() ? "" : fmt::format(" {0}x{0}", rules.size());
  const Side first = base.start.turn;
  base.set_start(rules.start);
  base.start.turn = first;

  std::array<std::vector<Switch>, 2> changes;  // Turned off, and on.
  std::array<std::vector<std::string_view>, 2> names;
  for (const SwitchInfo& entry : switches()) {
    const bool on = has_switch(rules, entry.id);
    const bool implied =
        !on && (entry.id == Switch::AttackersFirst || entry.id == Switch::DefendersFirst);
    if (on == has_switch(base, entry.id) || implied) continue;
    changes[on ? 1 : 0].push_back(entry.id);
    names[on ? 1 : 0].push_back(entry.name);
  }
  const Result<RuleSet> changed = apply_switches(base, changes[1], changes[0]);
  if (!changed || !plays_alike(*changed, rules)) return std::nullopt;
  if (!names[1].empty()) text += fmt::format(" with {}", fmt::join(names[1], ", "));
  if (!names[0].empty()) text += fmt::format(" without {}", fmt::join(names[0], ", "));
  return text;
}

}  // namespace

std::span<const Variant> presets() {
  static const std::vector<Variant> kPresets = read_presets();
  return kPresets;
}

const Variant* find_preset(std::string_view name) {
  const std::string wanted = preset_spelling(name);
  for (const Variant& preset : presets()) {
    if (preset.rules.name == wanted) return &preset;
  }
  return nullptr;
}

Result<Variant> resolve_variant(std::string_view text, const FileReader& read_file) {
  return resolve_for(text, read_file, {});
}

Result<RuleSet> resolve_rules(std::string_view text, const FileReader& read_file) {
  return resolve_variant(text, read_file).map(rules_of);
}

const Variant* matching_preset(const RuleSet& rules) {
  for (const Variant& preset : presets()) {
    if (preset.rules.start == rules.start && plays_alike(preset.rules, rules)) return &preset;
  }
  return nullptr;
}

std::string rules_label(const RuleSet& rules) {
  if (const Variant* const preset = matching_preset(rules)) return preset->rules.name;
  const Variant* const named = find_preset(rules.name);
  if (named == nullptr && !rules.name.empty()) return rules.name;
  const RuleSet& base = (named != nullptr ? named : find_preset(kDefaultPreset))->rules;
  if (const auto difference = difference_from(base, rules)) return base.name + *difference;
  return fmt::format("custom {0}x{0}", rules.size());
}

std::string preset_json(const Variant& variant) {
  std::vector<std::string_view> on;
  for (const SwitchInfo& entry : switches()) {
    if (has_switch(variant.rules, entry.id)) on.push_back(entry.name);
  }
  const nlohmann::ordered_json object{{"name", variant.rules.name},
                                      {"title", variant.title},
                                      {"summary", variant.summary},
                                      {"source", variant.source},
                                      {"checked", variant.checked},
                                      {"size", variant.rules.size()},
                                      {"switches", on},
                                      {"rules", rules_string(variant.rules)}};
  return object.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace tafl
