#include "wasm/host.hpp"

#include <algorithm>

#include "words/catalogue.hpp"

namespace tafl::wasm {
namespace {

Methods joined(std::initializer_list<Methods> lists) {
  Methods all;
  for (const Methods& list : lists) all.insert(all.end(), list.begin(), list.end());
  return all;
}

}  // namespace

Methods engine_methods() {
  return joined({search_methods(), analysis_methods(), puzzle_methods(), opening_methods(),
                 balance_methods(), report_methods(), tournament_methods()});
}

Host::Host(Reporter reporter, Methods further)
    : reporter_(reporter),
      methods_(joined({rules_methods(), game_methods(), record_methods(), tree_methods(),
                       std::move(further)})) {}

char* Host::input(std::size_t size) {
  input_.resize(size);
  return input_.data();
}

Result<Json> Host::answer(std::string_view line, std::string_view bytes) {
  const Fields envelope(parse_json(line), {"method", "params"});
  const auto name = envelope.get<std::string>("method");
  const auto method = std::ranges::find(methods_, name, &Method::name);
  if (method == methods_.end()) {
    envelope.refuse(words::field::no_method(name));
    return envelope.checked(Json());
  }
  const auto report = [this](const Json& progress) {
    const std::string text = json_text(progress);
    reporter_(text.data(), text.size());
  };
  Result<Json> result = envelope.checked(envelope.object("params", method->fields))
                            .and_then([&](const Fields& params) {
                              return method->answer({params, bytes, thinker_, report});
                            });
  return envelope.checked(true).and_then([&](bool) { return std::move(result); });
}

void Host::call() {
  const std::string_view input = input_;
  const std::string_view line = input.substr(0, input.find('\n'));
  const Result<Json> result = answer(line, input.substr(std::min(line.size() + 1, input.size())));
  output_ = json_text(result ? Json{{"result", *result}} : error_json(result.error().words));
}

}  // namespace tafl::wasm
