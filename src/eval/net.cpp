#include "eval/net.hpp"

#include "eval/bytes.hpp"
#include "eval/fingerprint.hpp"

namespace tafl {
namespace {

constexpr std::string_view kNetMagic = "TAFLNNUE";
constexpr std::uint32_t kNetVersion = 1;
constexpr std::int32_t kLargestOutputBias = 100 * kLogitOne;

bool outputs_are_in_range(const NetWeights& weights) {
  const auto small = [](std::int16_t weight) { return std::abs(weight) <= kLargestOutputWeight; };
  return std::ranges::all_of(kSides, [&](Side side) {
    const std::int32_t bias = weights.output_biases[index_of(side)];
    return std::ranges::all_of(weights.outputs[index_of(side)].values, small) &&
           bias >= -kLargestOutputBias && bias <= kLargestOutputBias;
  });
}

}  // namespace

std::string write_net(const NetWeights& weights) {
  ByteWriter file;
  file.put_all<char>(kNetMagic);
  file.put(kNetVersion);
  file.put(static_cast<std::uint16_t>(weights.size));
  file.put(static_cast<std::uint16_t>(weights.approved_rules.size()));
  file.put_all<std::uint64_t>(weights.approved_rules);
  file.put_all<HiddenRow>(weights.inputs);
  file.put(weights.outputs);
  file.put(weights.output_biases);
  return file.sealed();
}

Result<NetWeights> read_net(std::string_view bytes) {
  if (!bytes.starts_with(kNetMagic)) return fail("this is not a tafl net file");
  const bool intact = ByteReader::unseal(bytes);
  ByteReader file(bytes);
  file.take(kNetMagic.size());
  const auto version = file.get<std::uint32_t>();
  if (!intact) return fail("the net file is damaged or cut short: its checksum is wrong");
  if (version != kNetVersion) {
    return fail("the net file has version " + std::to_string(version) +
                ", and this program reads version " + std::to_string(kNetVersion));
  }

  NetWeights weights{.size = file.get<std::uint16_t>()};
  if (!check_board_size(weights.size)) return fail("the net file is for no board that exists");
  weights.approved_rules.resize(file.get<std::uint16_t>());
  file.get_all<std::uint64_t>(weights.approved_rules);
  weights.inputs.resize(NetInputs(weights.size).count());
  file.get_all<HiddenRow>(weights.inputs);
  file.get_all<HiddenRow>(weights.outputs);
  file.get_all<std::int32_t>(weights.output_biases);
  if (!file.read_exactly()) return fail("the net file has the wrong length for its board");
  if (!outputs_are_in_range(weights)) return fail("the net file has an output weight out of range");
  return weights;
}

Net::Net(NetWeights weights) : weights_(std::move(weights)), inputs_(weights_.size) {
  soldier_rows_.reserve(inputs_.soldier_cases());
  for (const auto& [on_square, from_king] : inputs_.soldier_inputs()) {
    const HiddenRow* const added = &weights_.inputs[from_king];
    kScalarKernels.combine(soldier_rows_.emplace_back(), weights_.inputs[on_square], &added, 1,
                           nullptr, 0);
  }

  const int area = inputs_.area();
  soldier_columns_.resize(first_column(inputs_.soldier_cases() / area, 0));
  for (int soldier = 0; soldier < inputs_.soldier_cases(); ++soldier) {
    const int place = soldier % area;
    HiddenRow* const sheet = &soldier_columns_[first_column(soldier / area, place / kHiddenWidth)];
    for (int unit = 0; unit < kHiddenWidth; ++unit) {
      sheet[unit].values[place % kHiddenWidth] =
          static_cast<std::int16_t>(soldier_rows_[soldier].values[unit] * kColumnScale);
    }
  }
}

bool Net::fits(const Rules& rules) const {
  return rules.size() == weights_.size && rules.is_plain();
}

bool Net::is_approved_for(const Rules& rules) const {
  return fits(rules) &&
         std::ranges::count(weights_.approved_rules, rules_fingerprint(rules.set())) > 0;
}

Result<void> NetLibrary::add(std::string_view bytes, Use use) {
  return read_net(bytes).map([&](NetWeights weights) {
    nets_.emplace(nets_.begin(), std::make_shared<const Net>(std::move(weights)), use);
  });
}

std::shared_ptr<const Net> NetLibrary::find(const Rules& rules) const {
  for (const auto& [net, use] : nets_) {
    if (use == Use::WhereverItFits ? net->fits(rules) : net->is_approved_for(rules)) return net;
  }
  return nullptr;
}

}  // namespace tafl
