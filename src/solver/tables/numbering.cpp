#include "solver/tables/numbering.hpp"

#include <algorithm>
#include <numeric>

namespace tafl {
namespace {

/// How many there are of the kind that goes with the king, and then of each other kind. The list of
/// leads would outgrow the table if no kind were left.
std::pair<int, std::vector<int>> lead_and_rest(const Material& material) {
  std::vector<int> counts;
  for (const Piece piece : material.kinds()) counts.push_back(material.count(piece));
  if (counts.size() < 2) return {0, counts};
  return {counts.front(), {counts.begin() + 1, counts.end()}};
}

double combinations(int from, int taken) {
  double ways = 1;
  for (int step = 0; step < taken; ++step) ways = ways * std::max(from - step, 0) / (step + 1);
  return ways;
}

/// In how many ways so many soldiers can stand beside a king so that `image` changes nothing. They
/// must fill whole cycles of it.
double unchanged_leads(const Cells& cells, const Cells::Map& image, Cell king, int soldiers) {
  if (image[king] != king) return 0;
  std::vector<double> ways(soldiers + 1);
  ways[0] = 1;
  for (int first = 0; first < cells.ground(); ++first) {
    int length = 1;
    Cell cell = image[first];
    for (; cell > first; cell = image[cell]) ++length;
    if (cell < first || first == king) continue;
    for (int men = soldiers; men >= length; --men) ways[men] += ways[men - length];
  }
  return ways.back();
}

}  // namespace

Numbering::Extent Numbering::extent_of(const Cells& cells, const Material& material) {
  const auto [lead_soldiers, rest] = lead_and_rest(material);
  const auto symmetries = static_cast<double>(cells.images().size());
  Extent extent{0, cells.count() * combinations(cells.ground(), lead_soldiers) * sizeof(Turning)};
  for (int cell = 0; cell < cells.count(); ++cell) {
    const auto king = static_cast<Cell>(cell);
    if (!cells.holds(Piece::King, king)) continue;
    // Burnside's lemma counts the leads that differ by more than a symmetry.
    double leads = 0;
    for (const Cells::Map& image : cells.images())
      leads += unchanged_leads(cells, image, king, lead_soldiers) / symmetries;
    double block = 1;
    int free = cells.ground() - lead_soldiers - (king < cells.ground() ? 1 : 0);
    for (const int count : rest) block *= combinations(std::exchange(free, free - count), count);
    extent.numbers += leads * block;
    extent.bytes += leads * sizeof(Block);
  }
  return extent;
}

Numbering::Numbering(std::shared_ptr<const Cells> cells, const Material& material)
    : cells_(std::move(cells)), is_small_(cells_->count() <= kWordBits) {
  for (const Piece piece : material.kinds()) {
    first_places_[piece] = static_cast<std::uint8_t>(pieces_.size());
    pieces_.insert(pieces_.end(), material.count(piece), piece);
  }
  std::tie(lead_soldiers_, rest_) = lead_and_rest(material);

  binomials_.resize(pieces_.size() * kBinomialRow);
  std::fill_n(binomials_.begin(), kBinomialRow, 1);
  for (int taken = 1; taken < std::ssize(pieces_); ++taken) {
    for (int from = 1; from < kBinomialRow; ++from)
      binomials_[taken * kBinomialRow + from] =
          choose(from - 1, taken - 1) + choose(from - 1, taken);
  }

  leads_a_king_ = choose(cells_->ground(), lead_soldiers_);
  turnings_.resize(cells_->count() * leads_a_king_);
  for (std::uint64_t lead = 0; lead < turnings_.size(); ++lead) add_lead(lead);
  blocks_.push_back({.first = size_});
}

void Numbering::add_lead(std::uint64_t lead) {
  Men men{};
  place_lead(lead, men);
  if (!cells_->holds(Piece::King, men[0]) ||
      std::count(&men[1], &men[1 + lead_soldiers_], men[0]) > 0)
    return;

  std::array<std::uint64_t, Symmetry::kCount> all_images{};
  const std::span images = std::span(all_images).first(cells_->images().size());
  std::ranges::transform(cells_->images(), images.begin(),
                         [&](const Cells::Map& image) { return lead_of(men, image); });
  const std::uint64_t least = std::ranges::min(images);
  SymmetrySet to_least = 0;
  SymmetrySet distinct = 0;
  for (int symmetry = 0; symmetry < std::ssize(images); ++symmetry) {
    if (images[symmetry] == least) to_least |= bit(symmetry);
    if (std::ranges::count(images.first(symmetry), images[symmetry]) == 0)
      distinct |= bit(symmetry);
  }
  turnings_[lead] = {least == lead ? size_ : turnings_[least].first, to_least};
  if (least != lead) return;
  blocks_.push_back({size_, lead, distinct});
  size_ += block_size(men[0]);
}

PositionNumber Numbering::block_size(Cell king) const {
  PositionNumber size = 1;
  int free = free_after_lead(king);
  for (const int count : rest_) {
    if (count > free) return 0;
    size *= choose(std::exchange(free, free - count), count);
  }
  return size;
}

void Numbering::place_lead(std::uint64_t lead, Men& men) const {
  men[0] = static_cast<Cell>(lead / leads_a_king_);
  unrank(lead % leads_a_king_, lead_soldiers_,
         std::span(cells_->images().front()).first(cells_->ground()), &men[1]);
}

void Numbering::unrank(std::uint64_t rank, int count, std::span<const Cell> free, Cell* men) const {
  // Without a branch on whether a cell is taken, which nothing could foresee.
  for (auto place = static_cast<int>(free.size()) - 1; count > 0; --place) {
    const std::uint64_t below = choose(place, count);
    const bool is_taken = rank >= below;
    men[count - 1] = free[place];
    rank -= below * std::uint64_t{is_taken};
    count -= int{is_taken};
  }
}

void Numbering::Reader::enter_block_of(PositionNumber number) {
  block_ = &*std::prev(std::ranges::upper_bound(numbering_->blocks_, number, {}, &Block::first));
  numbering_->place_lead(block_->lead, men_);
  const std::span lead = std::span(men_).first(1 + numbering_->lead_soldiers_);
  free_count_ = 0;
  for (int cell = 0; cell < numbering_->cells().ground(); ++cell) {
    if (std::ranges::count(lead, cell) == 0) free_[free_count_++] = static_cast<Cell>(cell);
  }
}

const Men& Numbering::Reader::men_of(PositionNumber number) {
  if (block_ == nullptr || number < block_->first || number >= block_[1].first)
    enter_block_of(number);
  std::uint64_t rank = number - block_->first;
  std::uint64_t ways = block_[1].first - block_->first;
  std::span<const Cell> free = std::span(free_).first(free_count_);
  Cell* men = &men_[1 + numbering_->lead_soldiers_];
  Cells::Map left;
  for (const int count : std::span(numbering_->rest_).first(numbering_->rest_.size() - 1)) {
    ways /= numbering_->choose(static_cast<int>(free.size()), count);
    numbering_->unrank(rank / ways, count, free, men);
    rank %= ways;
    std::size_t kept = 0;
    for (const Cell cell : free) {
      if (std::count(men, men + count, cell) == 0) left[kept++] = cell;
    }
    free = std::span(left).first(kept);
    men += count;
  }
  numbering_->unrank(rank, numbering_->rest_.back(), free, men);
  return men_;
}

}  // namespace tafl
