#pragma once

#include <bit>
#include <memory>
#include <span>

#include "solver/tables/cells.hpp"
#include "solver/tables/material.hpp"

namespace tafl {

using PositionNumber = std::uint64_t;

inline constexpr int kMostMen = 32;

/// Where the men stand: the king, and then each kind in the order of Material::kinds.
using Men = std::array<Cell, kMostMen>;

/// A bit for each of Cells::images.
using SymmetrySet = std::uint8_t;

/// Numbers the arrangements of one material from 0, with no gaps.
///
/// The king and the scarcest kind of piece are the *lead*, which a list turns to the least of its
/// mirror images. Each such lead has a block of numbers, in which the other kinds are ranked as
/// combinations of the cells that are left. Where a lead is its own mirror image, so are some of
/// the arrangements in its block each other's: that wastes little, and keeps numbering cheap.
class Numbering {
 public:
  struct Block {
    PositionNumber first;
    std::uint64_t lead;
    /// One symmetry for each of the lead's different images.
    SymmetrySet distinct;
  };

  /// How a lead is turned to its least image.
  struct Turning {
    PositionNumber first : 56;  // Of that image's block.
    PositionNumber symmetries : 8;
  };

  /// What a numbering would be, without making it. Floating, since it may be far beyond any table.
  struct Extent {
    double numbers;
    double bytes;  // Of the numbering itself.
  };
  static Extent extent_of(const Cells& cells, const Material& material);

  Numbering(std::shared_ptr<const Cells> cells, const Material& material);

  [[nodiscard]] const Cells& cells() const { return *cells_; }
  [[nodiscard]] PositionNumber size() const { return size_; }
  /// The piece at each place of Men.
  [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }

  [[nodiscard]] TAFL_INLINE Turning turning(const Men& men) const {
    return turnings_[lead_of(men, cells_->images().front())];
  }

  /// The same where one man has moved from an arrangement in `block`. If he is not of the lead,
  /// it gives only the symmetry that changes nothing.
  [[nodiscard]] TAFL_INLINE Turning turning(const Men& men, int moved, const Block& block) const {
    return moved > lead_soldiers_ ? Turning{block.first, 1} : turning(men);
  }

  /// The number of the image under one of the turning's symmetries.
  [[nodiscard]] TAFL_INLINE PositionNumber number(const Men& men, Turning turning,
                                                  int symmetry) const {
    const Cells::Map& image = cells_->images()[symmetry];
    return turning.first +
           (is_small_ ? rank_of_rest<1>(men, image) : rank_of_rest<kMostWords>(men, image));
  }

  [[nodiscard]] TAFL_INLINE PositionNumber number(const Men& men, Turning turning) const {
    return number(men, turning, std::countr_zero(static_cast<SymmetrySet>(turning.symmetries)));
  }

  /// `position` must have this material.
  [[nodiscard]] TAFL_INLINE PositionNumber number(const Position& position) const {
    Men men;
    men[0] = cells_->of(position.king());
    PieceMap<std::uint8_t> next = first_places_;
    for_each_soldier(position,
                     [&](Square square, Piece piece) { men[next[piece]++] = cells_->of(square); });
    return number(men, turning(men));
  }

  /// Finds the arrangements of numbers, quickly if they rise.
  class Reader {
   public:
    explicit Reader(const Numbering& numbering) : numbering_(&numbering) {}

    const Men& men_of(PositionNumber number);
    /// That of the latest number.
    [[nodiscard]] const Block& block() const { return *block_; }

   private:
    void enter_block_of(PositionNumber number);

    const Numbering* numbering_;
    const Block* block_ = nullptr;
    Men men_{};
    Cells::Map free_{};  // The ground that the lead leaves.
    int free_count_ = 0;
  };

 private:
  static constexpr int kWordBits = 64;
  static constexpr int kMostWords = (kMaxBoardSize * kMaxBoardSize + kWordBits - 1) / kWordBits;

  template <int Words>
  struct CellSet {
    std::array<std::uint64_t, Words> words{};

    TAFL_INLINE void insert(int cell) {
      words[Words == 1 ? 0 : cell / kWordBits] |= std::uint64_t{1} << cell % kWordBits;
    }
    [[nodiscard]] TAFL_INLINE int count_below(int cell) const {
      const int word = Words == 1 ? 0 : cell / kWordBits;
      int count = std::popcount(words[word] & ((std::uint64_t{1} << cell % kWordBits) - 1));
      for (int earlier = 0; earlier < word; ++earlier) count += std::popcount(words[earlier]);
      return count;
    }
    /// The set must have a cell.
    TAFL_INLINE int pop_lowest() {
      int word = 0;
      while (Words > 1 && words[word] == 0) ++word;
      const int cell = word * kWordBits + std::countr_zero(words[word]);
      words[word] &= words[word] - 1;
      return cell;
    }
  };

  [[nodiscard]] TAFL_INLINE std::uint64_t choose(int from, int taken) const {
    return binomials_[taken * kBinomialRow + from];
  }

  /// The rank of some men among the combinations of the cells that are not `taken`.
  template <int Words>
  [[nodiscard]] TAFL_INLINE std::uint64_t rank_of(const Cell* men, int count,
                                                  const Cells::Map& image,
                                                  const CellSet<Words>& taken) const {
    CellSet<Words> own;
    for (int man = 0; man < count; ++man) own.insert(image[men[man]]);
    std::uint64_t rank = 0;
    for (int man = 1; man <= count; ++man) {
      const int cell = own.pop_lowest();
      rank += choose(cell - taken.count_below(cell), man);
    }
    return rank;
  }

  [[nodiscard]] TAFL_INLINE std::uint64_t lead_of(const Men& men, const Cells::Map& image) const {
    return image[men[0]] * leads_a_king_ +
           (is_small_ ? rank_of<1>(&men[1], lead_soldiers_, image, {})
                      : rank_of<kMostWords>(&men[1], lead_soldiers_, image, {}));
  }

  template <int Words>
  [[nodiscard]] TAFL_INLINE std::uint64_t rank_of_rest(const Men& men,
                                                       const Cells::Map& image) const {
    CellSet<Words> taken;
    std::uint64_t rank = 0;
    int free = free_after_lead(men[0]);
    int marked = 0;
    int place = 1 + lead_soldiers_;
    for (const int count : rest_) {
      for (; marked < place; ++marked) taken.insert(image[men[marked]]);
      rank = rank * choose(free, count) + rank_of(&men[place], count, image, taken);
      free -= count;
      place += count;
    }
    return rank;
  }

  [[nodiscard]] TAFL_INLINE int free_after_lead(Cell king) const {
    return cells_->ground() - lead_soldiers_ - (king < cells_->ground() ? 1 : 0);
  }

  /// Undoes rank_of, where `free` lists the cells that were not taken.
  void unrank(std::uint64_t rank, int count, std::span<const Cell> free, Cell* men) const;
  void place_lead(std::uint64_t lead, Men& men) const;
  [[nodiscard]] PositionNumber block_size(Cell king) const;
  void add_lead(std::uint64_t lead);

  static constexpr int kBinomialRow = kMaxBoardSize * kMaxBoardSize + 1;

  std::shared_ptr<const Cells> cells_;
  bool is_small_;  // A word has a bit for each cell.
  std::vector<Piece> pieces_{Piece::King};
  PieceMap<std::uint8_t> first_places_;
  int lead_soldiers_ = 0;
  std::vector<int> rest_;  // How many there are of each other kind.
  std::vector<std::uint64_t> binomials_;
  std::uint64_t leads_a_king_ = 0;
  std::vector<Turning> turnings_;
  std::vector<Block> blocks_;  // And one past the last.
  PositionNumber size_ = 0;
};

}  // namespace tafl
