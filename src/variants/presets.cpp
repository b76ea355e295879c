#include "variants/presets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <vector>

#include "embedded/preset_files.hpp"
#include "notation/lineage.hpp"
#include "notation/records/text.hpp"
#include "notation/rules_string.hpp"
#include "variants/rules_file.hpp"
#include "words/catalogue.hpp"
#include "words/unknown_name.hpp"

namespace tafl {
namespace {

constexpr std::string_view kExtension = ".toml";
constexpr std::size_t kDeepestInheritance = 16;

bool is_rules_path(std::string_view text) {
  return records::in_small_letters(text).ends_with(kExtension) && !looks_like_rules_string(text);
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
  if (!read_file) return fail(words::choice::no_files());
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
  return fail(unknown_name(words::name::rules(), text, names));
}

const Variant* variant_of(const RuleSet* preset) {
  return preset == nullptr ? nullptr : &presets()[preset - preset_rules().data()];
}

}  // namespace

std::span<const Variant> presets() {
  static const std::vector<Variant> kPresets = read_presets();
  return kPresets;
}

const std::vector<RuleSet>& preset_rules() {
  static const std::vector<RuleSet> kRules = [] {
    std::vector<RuleSet> all;
    std::ranges::transform(presets(), std::back_inserter(all), rules_of);
    return all;
  }();
  return kRules;
}

const Variant* find_preset(std::string_view name) {
  return variant_of(preset_named(name, preset_rules()));
}

Result<Variant> resolve_variant(std::string_view text, const FileReader& read_file) {
  return resolve_for(text, read_file, {});
}

Result<RuleSet> resolve_rules(std::string_view text, const FileReader& read_file) {
  return resolve_variant(text, read_file).map(rules_of);
}

const Variant* matching_preset(const RuleSet& rules) {
  return variant_of(preset_with(rules, preset_rules()));
}

std::string rules_label(const RuleSet& rules) {
  const std::optional<Lineage> lineage = lineage_of(rules, preset_rules());
  if (!lineage) {
    const bool has_own_name = !rules.name.empty() && find_preset(rules.name) == nullptr;
    return has_own_name ? rules.name : fmt::format("custom {0}x{0}", rules.size());
  }
  const auto& [preset, with, without] = *lineage;
  std::string text = preset->name;
  if (preset->size() != rules.size()) text += fmt::format(" {0}x{0}", rules.size());
  if (!with.empty()) text += fmt::format(" with {}", fmt::join(with, ", "));
  if (!without.empty()) text += fmt::format(" without {}", fmt::join(without, ", "));
  return text;
}

}  // namespace tafl
