#include "solver/tables/material.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace tafl {

Material::Material(const Position& position) {
  for_each_soldier(position, [this](Square, Piece piece) { add(piece); });
}

int Material::soldiers() const {
  return std::accumulate(counts_.begin(), counts_.end(), 0);
}

std::vector<Piece> Material::kinds() const {
  std::vector<Piece> kinds;
  std::ranges::copy_if(kPieces, std::back_inserter(kinds),
                       [this](Piece piece) { return count(piece) > 0; });
  std::ranges::sort(kinds, {}, [this](Piece piece) { return std::pair(count(piece), piece); });
  return kinds;
}

std::vector<Material> Material::with_remnants() const {
  std::vector<Material> all{*this};
  for (const Piece piece : kinds()) {
    if (kind_of(piece) == PieceKind::Guard) continue;
    for (std::size_t index = 0; index < all.size(); ++index) {
      Material fewer = all[index];
      if (fewer.counts_[index_of(piece)]-- > 0) all.push_back(fewer);
    }
  }
  // The attackers lose with their last man, since they have no move.
  std::erase_if(all, [](const Material& material) {
    return std::ranges::count(material.kinds(), Side::Attackers, side_of) == 0;
  });
  std::ranges::sort(
      all, {}, [](const Material& material) { return std::pair(material.soldiers(), material); });
  return all;
}

std::string Material::name() const {
  std::vector<std::string> parts;
  for (const Piece piece : kPieces) {
    if (count(piece) == 0) continue;
    parts.push_back(fmt::format("{}{}{}", side_name(side_of(piece)).front(), count(piece),
                                piece_letter(make_piece(Side::Attackers, kind_of(piece)))));
  }
  return fmt::format("{}", fmt::join(parts, "-"));
}

}  // namespace tafl
