#include "solver/tables/table.hpp"

#include <fmt/core.h>

#include "eval/bytes.hpp"

namespace tafl {
namespace {

constexpr std::size_t kNarrowPalette = 1 << 8;
constexpr std::size_t kWidePalette = 1 << 16;

std::string first_line(std::string_view title) {
  return fmt::format("tafl-table {} {}\n", Table::kVersion, title);
}

std::string packed(std::string_view title, std::span<const Worth::Code> codes) {
  std::vector<std::uint16_t> places(kWidePalette);
  for (const Worth::Code code : codes) places[static_cast<std::uint16_t>(code)] = 1;
  std::vector<Worth::Code> palette;
  for (std::size_t code = 0; code < places.size(); ++code) {
    if (places[code] == 0) continue;
    places[code] = static_cast<std::uint16_t>(palette.size());
    palette.push_back(static_cast<Worth::Code>(code));
  }
  ByteWriter head;
  head.put(static_cast<std::uint16_t>(palette.size()));
  head.put_all<Worth::Code>(palette);

  // ByteWriter::sealed would hold a second copy of what may be gigabytes.
  const bool is_wide = palette.size() > kNarrowPalette;
  std::string bytes = first_line(title) + head.bytes();
  bytes.reserve(bytes.size() + (codes.size() << int{is_wide}) + sizeof(std::uint64_t));
  for (const Worth::Code code : codes) {
    const std::uint16_t place = places[static_cast<std::uint16_t>(code)];
    bytes.push_back(static_cast<char>(place));
    if (is_wide) bytes.push_back(static_cast<char>(place >> 8));
  }
  ByteWriter seal;
  seal.put(checksum(bytes));
  bytes += seal.bytes();
  return bytes;
}

}  // namespace

Table::Table(std::shared_ptr<const Numbering> numbering, std::string_view title,
             std::span<const Worth::Code> codes) {
  const auto bytes = std::make_shared<const std::string>(packed(title, codes));
  *this = read(std::move(numbering), title, {*bytes, bytes}).value();
}

Result<Table> Table::read(std::shared_ptr<const Numbering> numbering, std::string_view title,
                          HeldBytes file) {
  std::string_view bytes = file.bytes;
  const std::string line = first_line(title);
  if (!bytes.starts_with(line)) return fail("it is not this table, or is of another version");
  if (!ByteReader::unseal(bytes)) return fail("its checksum is wrong");

  Table table;
  ByteReader reader(bytes.substr(line.size()));
  table.palette_.resize(reader.get<std::uint16_t>());
  reader.get_all<Worth>(table.palette_);
  table.is_wide_ = table.palette_.size() > kNarrowPalette;
  table.palette_.resize(table.is_wide_ ? kWidePalette : kNarrowPalette);
  table.entries_ = reinterpret_cast<const std::uint8_t*>(
      reader.take(kSides.size() * numbering->size() << int{table.is_wide_}).data());
  if (!reader.read_exactly()) return fail("it has the wrong length");
  table.numbering_ = std::move(numbering);
  table.file_ = std::move(file);
  return table;
}

}  // namespace tafl
