#pragma once

#include "notation/json/json.hpp"
#include "notation/rules_string.hpp"
#include "variants/variant.hpp"

namespace tafl {

inline void to_json(Json& json, const Variant& variant) {
  json = {{"name", variant.rules.name},
          {"title", variant.title},
          {"summary", variant.summary},
          {"source", variant.source},
          {"checked", variant.checked},
          {"size", variant.rules.size()},
          {"switches", switches_json(variant.rules)},
          {"rules", rules_string(variant.rules)}};
}

}  // namespace tafl
