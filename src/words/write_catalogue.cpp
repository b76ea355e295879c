// A build step: `write_catalogue STEM CATALOGUE...` writes STEM.hpp and STEM.cpp. In them the
// message refusal.too-far is words::refusal::too_far. One argument is passed as it is, and several
// by their names, in alphabetical order.
#include <fstream>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "words/pattern.hpp"

namespace {

using tafl::words::Part;
using Types = std::map<std::string, std::string>;

void add_types(const std::vector<Part>& parts, Types& types) {
  using enum Part::Kind;
  for (const Part& part : parts) {
    const std::string name(part.text);
    if (part.kind == Phrase) types.emplace(name, "Phrase");
    if (part.kind == Select) types[name] = "Choice";
    if (part.kind == Number || part.kind == Plural || part.kind == Ordinal) types[name] = "Number";
    add_types(part.parts, types);
  }
}

void add_function(const std::string& group, std::string name, const nlohmann::json& pattern,
                  std::ostream& header, std::ostream& source) {
  const std::string id = group + '.' + name;
  std::ranges::replace(name, '-', '_');
  Types types;
  add_types(tafl::words::parse_pattern(pattern.get_ref<const std::string&>()), types);

  std::ostringstream parameter;
  std::ostringstream arguments;
  const bool is_named = types.size() > 1;
  if (is_named) {
    header << "struct " << name << "_arguments {";
    for (const auto& [argument, type] : types) header << ' ' << type << ' ' << argument << ';';
    header << " };\n";
    parameter << "const " << name << "_arguments& given";
  }
  for (const auto& [argument, type] : types) {
    if (!is_named) parameter << "const " << type << "& " << argument;
    arguments << "{\"" << argument << "\", &" << (is_named ? "given." : "") << argument
              << (type == "Phrase" ? "}," : ".phrase},");
  }
  header << "Message " << name << '(' << parameter.str() << ");\n";
  source << "Message " << group << "::" << name << '(' << parameter.str() << ") { return make(\""
         << id << "\", " << pattern << ", {" << arguments.str() << "}); }\n";
}

/// A change of wording leaves the header alone, and so rebuilds little.
void write_if_changed(const std::string& path, const std::string& text) {
  std::ostringstream old;
  old << std::ifstream(path).rdbuf();
  if (old.str() != text && !(std::ofstream(path) << text << std::flush))
    throw std::runtime_error("cannot write " + path);
}

}  // namespace

int main(int count, char** arguments) try {
  std::ostringstream header;
  std::ostringstream source;
  header
      << "#pragma once\n#include \"words/message.hpp\"\n// NOLINTBEGIN\nnamespace tafl::words {\n";
  source << "#include \"words/catalogue.hpp\"\nnamespace tafl::words {\n";
  for (int file = 2; file < count; ++file) {
    const auto catalogue = nlohmann::json::parse(std::ifstream(arguments[file]));
    for (const auto& [group, messages] : catalogue.items()) {
      header << "namespace " << group << " {\n";
      for (const auto& [name, pattern] : messages.items())
        add_function(group, name, pattern, header, source);
      header << "}\n";
    }
  }
  write_if_changed(std::string(arguments[1]) + ".hpp", header.str() + "}\n// NOLINTEND\n");
  write_if_changed(std::string(arguments[1]) + ".cpp", source.str() + "}\n");
} catch (const std::exception& error) {
  std::cerr << "The English catalogue: " << error.what() << '\n';
  return 1;
}
