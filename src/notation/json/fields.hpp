#pragma once

#include <limits>
#include <memory>

#include "notation/json/json.hpp"

namespace tafl {

/// The one reader of tafl's own JSON. A field that is unknown, missing or of the wrong type is a
/// fault, and one that is null counts as absent. The core cannot throw, so a read that fails gives
/// an empty value, and `checked` gives the first fault.
class Fields {
 public:
  using Names = std::vector<std::string_view>;
  /// Is told of each fault at once, and may throw.
  using OnFault = void (*)(const Message&);

  Fields(Json object, const Names& known, OnFault on_fault = nullptr);

  [[nodiscard]] bool has(std::string_view name) const;

  /// Text, a flag, a number, a Side, Winner, Reason or Move, or a vector or pair of those.
  template <typename T>
  [[nodiscard]] T get(std::string_view name) const {
    T value{};
    read(raw(name), name, value);
    return value;
  }

  template <typename T>
  [[nodiscard]] std::optional<T> find(std::string_view name) const {
    return has(name) ? std::optional(get<T>(name)) : std::nullopt;
  }

  /// Empty, false or zero if it is absent.
  template <typename T>
  [[nodiscard]] T get_if_any(std::string_view name) const {
    return find<T>(name).value_or(T{});
  }

  [[nodiscard]] int integer(std::string_view name, int least,
                            int most = std::numeric_limits<int>::max()) const {
    return static_cast<int>(whole_number(raw(name), name, least, most));
  }

  /// Whole or not.
  [[nodiscard]] double number(std::string_view name, int least, int most) const;

  /// The place of the field's text among `choices`.
  [[nodiscard]] int choice(std::string_view name, std::span<const std::string_view> choices) const {
    return place_among(raw(name), name, choices);
  }

  [[nodiscard]] Fields object(std::string_view name, const Names& known) const;
  /// None if the field is absent.
  [[nodiscard]] std::vector<Fields> objects(std::string_view name, const Names& known) const;

  /// For a field that has several forms.
  [[nodiscard]] const Json& raw(std::string_view name) const;

  /// Adds a fault that only the caller can see.
  void refuse(const Message& why) const;

  /// `value`, unless any read of the whole document has failed.
  template <typename T>
  [[nodiscard]] Result<T> checked(T value) const {
    if (!document_->fault.empty()) return fail(document_->fault);
    return value;
  }

 private:
  struct Document {
    Json root;
    OnFault on_fault;
    Message fault;
  };

  Fields(std::shared_ptr<Document> document, const Json* object, std::string_view name,
         const Names& known);

  bool require(bool fits, std::string_view name, std::string_view kind) const;
  [[nodiscard]] std::int64_t whole_number(const Json& json, std::string_view name,
                                          std::int64_t least, std::int64_t most) const;
  [[nodiscard]] int place_among(const Json& json, std::string_view name,
                                std::span<const std::string_view> choices) const;

  void read(const Json& json, std::string_view name, std::string& value) const;
  void read(const Json& json, std::string_view name, bool& value) const;
  /// Whole numbers are never negative, unless `integer` allows it.
  void read(const Json& json, std::string_view name, int& value) const;
  void read(const Json& json, std::string_view name, std::int64_t& value) const;
  void read(const Json& json, std::string_view name, std::uint64_t& value) const;
  void read(const Json& json, std::string_view name, Side& value) const;
  void read(const Json& json, std::string_view name, Winner& value) const;
  void read(const Json& json, std::string_view name, Reason& value) const;
  void read(const Json& json, std::string_view name, Move& value) const;

  template <typename T>
  void read(const Json& json, std::string_view name, std::vector<T>& values) const {
    if (!require(json.is_array(), name, "list")) return;
    for (const Json& item : json) read(item, name, values.emplace_back());
  }

  template <typename T>
  void read(const Json& json, std::string_view name, std::pair<T, T>& values) const {
    if (!require(json.is_array() && json.size() == 2, name, "pair")) return;
    read(json[0], name, values.first);
    read(json[1], name, values.second);
  }

  std::shared_ptr<Document> document_;
  const Json* object_;
};

}  // namespace tafl
