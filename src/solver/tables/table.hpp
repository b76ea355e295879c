#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "solver/tables/numbering.hpp"
#include "solver/tables/worth.hpp"

namespace tafl {

/// Bytes, and whatever keeps them in memory.
struct HeldBytes {
  std::string_view bytes;
  std::shared_ptr<const void> holder;
};

/// The worth of every position of one material, as the bytes of its file: see docs/solving.md.
class Table {
 public:
  static constexpr std::uint32_t kVersion = 1;

  /// `codes` has each position's Worth, first all those with the attackers to move.
  Table(std::shared_ptr<const Numbering> numbering, std::string_view title,
        std::span<const Worth::Code> codes);

  /// Fails unless the file is whole, and was written with that title.
  static Result<Table> read(std::shared_ptr<const Numbering> numbering, std::string_view title,
                            HeldBytes file);

  [[nodiscard]] std::string_view bytes() const { return file_.bytes; }
  [[nodiscard]] const Numbering& numbering() const { return *numbering_; }

  [[nodiscard]] TAFL_INLINE Worth at(Side turn, PositionNumber number) const {
    const std::uint8_t* const entry = place_of(turn, number);
    return palette_[is_wide_ ? entry[0] | entry[1] << 8 : entry[0]];
  }

  TAFL_INLINE void prefetch(Side turn, PositionNumber number) const {
    __builtin_prefetch(place_of(turn, number));
  }

 private:
  Table() = default;

  [[nodiscard]] TAFL_INLINE const std::uint8_t* place_of(Side turn, PositionNumber number) const {
    return entries_ + ((index_of(turn) * numbering_->size() + number) << int{is_wide_});
  }

  std::shared_ptr<const Numbering> numbering_;
  HeldBytes file_;
  std::vector<Worth> palette_;  // The worths that occur. An entry is a place in it.
  bool is_wide_ = false;        // An entry takes two bytes.
  const std::uint8_t* entries_ = nullptr;
};

}  // namespace tafl
