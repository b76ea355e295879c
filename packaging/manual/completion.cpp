#include <fmt/core.h>

#include "manual.hpp"
#include "rules/switches.hpp"
#include "variants/presets.hpp"

namespace tafl::manual {
namespace {

/// What a shell may offer as an option's value.
struct Offer {
  std::string words;  // Each after a space.
  bool files = false;
};

/// Goes by what the help calls the value.
Offer offer_for(const cli::Option& option) {
  const std::string& value = option.value;
  Offer offer{.files = option.is_positional() || value == "FILE" || value == "DIR" ||
                       value == "COMMAND" || value == "R"};
  if (value == "R") {
    for (const Variant& preset : presets()) offer.words += ' ' + preset.rules.name;
  } else if (option.name == "--with" || option.name == "--without") {
    for (const SwitchInfo& about : switches()) offer.words += ' ' + std::string(about.name);
  } else if (value == "SIDE") {
    offer.words = " attackers defenders";
  } else if (value == "WHO") {
    offer.words = " human computer";
  }
  return offer;
}

std::string zsh_quoted(std::string_view text) {
  return '"' + backslashed(text, "\\\"$`") + '"';
}

std::string zsh_specification(const cli::Option& option) {
  const Offer offer = offer_for(option);
  const std::string repeats = option.repeatable ? "*" : "";
  if (option.is_positional()) return fmt::format("{}:{}:_files", repeats, option.name);
  const std::string help = backslashed(option.help, "\\[]:");
  if (option.value.empty()) return fmt::format("{}[{}]", option.name, help);
  std::string action = offer.files ? "_files" : " ";
  if (!offer.words.empty()) {
    action = fmt::format("{{compadd{}{}}}", offer.words, offer.files ? "; _files" : "");
  }
  return fmt::format("{}{}=[{}]:{}:{}", repeats, option.name, help, backslashed(option.value, ":"),
                     action);
}

std::string fish_quoted(std::string_view text) {
  return '\'' + backslashed(text, "\\'") + '\'';
}

std::string fish_arguments(const cli::Option& option) {
  if (option.is_positional()) return "-F";
  const Offer offer = offer_for(option);
  std::string text = fmt::format("-l {} -d {}", option.name.substr(2), fish_quoted(option.help));
  if (!option.value.empty()) text += offer.files ? " -r -F" : " -x";
  return offer.words.empty() ? text : text + " -a " + fish_quoted(offer.words);
}

}  // namespace

std::string backslashed(std::string_view text, std::string_view special) {
  std::string safe;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) safe += '\\';
    safe += letter;
  }
  return safe;
}

std::string bash_completion(Commands commands) {
  constexpr std::string_view kScript = R"(# shellcheck shell=bash
_tafl() {{
  local current=$2 previous=$3 words='' files=false
  if ((COMP_CWORD == 1)); then
    words='--help --version{}'
  else
    case "${{COMP_WORDS[1]}} $previous" in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current"; $files && compgen -f -- "$current")
}}
complete -o filenames -F _tafl tafl
)";
  std::string names;
  std::string cases;
  const auto add_case = [&](std::string_view pattern, const Offer& offer) {
    cases += fmt::format("      {}) words='{}' files={} ;;\n", pattern, offer.words, offer.files);
  };
  for (const cli::Command& command : commands) {
    names += ' ' + command.name;
    Offer next_word{"--help"};
    for (const cli::Option& option : command.options) {
      if (option.is_positional()) {
        next_word.files = true;
        continue;
      }
      next_word.words += ' ' + option.name;
      if (option.value.empty()) continue;
      add_case(fmt::format("'{} {}'", command.name, option.name), offer_for(option));
    }
    add_case(fmt::format("'{} '*", command.name), next_word);
  }
  return fmt::format(kScript, names, cases);
}

std::string zsh_completion(Commands commands) {
  constexpr std::string_view kScript = R"(#compdef tafl
if ((CURRENT == 2)); then
  local -a names=('--help:List the commands' '--version:Print the version'{})
  _describe command names
  return
fi
shift words
((CURRENT--))
case $words[1] in
{}esac
)";
  std::string names;
  std::string cases;
  for (const cli::Command& command : commands) {
    names += "\n    " + zsh_quoted(command.name + ':' + command.summary);
    cases += fmt::format("  {}) _arguments '--help[Describe this command]'", command.name);
    for (const cli::Option& option : command.options) {
      cases += " \\\n    " + zsh_quoted(zsh_specification(option));
    }
    cases += " ;;\n";
  }
  return fmt::format(kScript, names, cases);
}

std::string fish_completion(Commands commands) {
  std::string script =
      "complete -c tafl -f\n"
      "complete -c tafl -l help -d 'Describe the command'\n"
      "complete -c tafl -n __fish_use_subcommand -l version -d 'Print the version'\n";
  for (const cli::Command& command : commands) {
    script += fmt::format("complete -c tafl -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          fish_quoted(command.summary));
    for (const cli::Option& option : command.options) {
      script += fmt::format("complete -c tafl -n '__fish_seen_subcommand_from {}' {}\n",
                            command.name, fish_arguments(option));
    }
  }
  return script;
}

}  // namespace tafl::manual
