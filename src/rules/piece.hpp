#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace tafl {

enum class Side : std::uint8_t { Attackers, Defenders };

inline constexpr std::array kSides{Side::Attackers, Side::Defenders};

constexpr int index_of(Side side) {
  return static_cast<int>(side);
}

constexpr Side opponent(Side side) {
  return static_cast<Side>(index_of(side) ^ 1);
}

constexpr std::string_view side_name(Side side) {
  return side == Side::Attackers ? "attackers" : "defenders";
}

/// In OpenTafl's order, "tcnkmg". A captured mercenary changes sides. A guard neither captures nor
/// is captured.
enum class PieceKind : std::uint8_t { Soldier = 1, Commander, Knight, King, Mercenary, Guard };

inline constexpr std::array kPieceKinds{PieceKind::Soldier, PieceKind::Commander, PieceKind::Knight,
                                        PieceKind::King,    PieceKind::Mercenary, PieceKind::Guard};

/// A side and a kind. The pieces of the ordinary games have names; make_piece gives the others.
enum class Piece : std::uint8_t { None = 0, Attacker = 1, Defender = 9, King = 12 };

inline constexpr int kPieceIndexCount = 16;

constexpr int index_of(Piece piece) {
  return static_cast<int>(piece);
}

constexpr Piece make_piece(Side side, PieceKind kind) {
  return static_cast<Piece>(index_of(side) * 8 + static_cast<int>(kind));
}

constexpr Side side_of(Piece piece) {
  return static_cast<Side>(index_of(piece) / 8);
}

constexpr PieceKind kind_of(Piece piece) {
  return static_cast<PieceKind>(index_of(piece) % 8);
}

/// Every piece, attackers first, in OpenTafl's order. OpenTafl's lists name an attacking king, so
/// he is here too, though no set-up may hold him.
inline constexpr auto kPieces = [] {
  std::array<Piece, kSides.size() * kPieceKinds.size()> pieces{};
  std::size_t count = 0;
  for (const Side side : kSides) {
    for (const PieceKind kind : kPieceKinds) pieces[count++] = make_piece(side, kind);
  }
  return pieces;
}();

/// OpenTafl's letter: small for attackers, capital for defenders, and '.' for no piece.
constexpr char piece_letter(Piece piece) {
  return ".tcnkmg..TCNKMG."[index_of(piece)];
}

constexpr std::optional<Piece> parse_piece(char letter) {
  for (const Piece piece : kPieces) {
    if (piece_letter(piece) == letter) return piece;
  }
  return std::nullopt;
}

/// The pieces that a rule applies to.
class PieceSet {
 public:
  constexpr PieceSet() = default;
  constexpr PieceSet(std::initializer_list<Piece> pieces) {
    for (const Piece piece : pieces) insert(piece);
  }

  static constexpr PieceSet of(Side side) { return from_bits(0x7E << (8 * index_of(side))); }
  static constexpr PieceSet of(PieceKind kind) {
    return from_bits(0x101 << static_cast<int>(kind));
  }
  static constexpr PieceSet all() { return of(Side::Attackers) | of(Side::Defenders); }

  [[nodiscard]] constexpr bool contains(Piece piece) const {
    return (bits_ >> index_of(piece) & 1) != 0;
  }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  constexpr void insert(Piece piece) { *this = *this | from_bits(1 << index_of(piece)); }

  constexpr PieceSet operator|(PieceSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr PieceSet operator&(PieceSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr PieceSet operator-(PieceSet other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr bool operator==(const PieceSet&) const = default;

 private:
  static constexpr PieceSet from_bits(int bits) {
    PieceSet set;
    set.bits_ = static_cast<std::uint16_t>(bits);
    return set;
  }

  std::uint16_t bits_ = 0;
};

/// A value for each piece.
template <typename T>
class PieceMap {
 public:
  constexpr T& operator[](Piece piece) { return values_[index_of(piece)]; }
  constexpr const T& operator[](Piece piece) const { return values_[index_of(piece)]; }
  bool operator==(const PieceMap&) const = default;

 private:
  std::array<T, kPieceIndexCount> values_{};
};

}  // namespace tafl
