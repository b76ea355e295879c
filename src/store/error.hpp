#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tafl::store {

/// The database could not be opened, read or written.
class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A game or a tournament that is stored but cannot be read.
struct Damage {
  enum class Kind : std::uint8_t { Game, Tournament };
  Kind kind;
  std::string id;
  std::string cause;

  [[nodiscard]] std::string_view kind_name() const {
    return kind == Kind::Game ? "game" : "tournament";
  }
};

/// What was asked for is damaged. The rest of the database is as usable as before.
class Damaged : public std::runtime_error {
 public:
  explicit Damaged(const Damage& damage)
      : std::runtime_error("the stored " + std::string(damage.kind_name()) +
                           " is damaged: " + damage.cause),
        damage_(std::make_shared<const Damage>(damage)) {}

  [[nodiscard]] const Damage& damage() const { return *damage_; }

 private:
  std::shared_ptr<const Damage> damage_;  // So that copying the exception cannot throw.
};

}  // namespace tafl::store
