// Numbers and words from a fuzzer's bytes: mostly such as a game would give, so that calls get far, and at times any.
#pragma once
#include <array>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>

namespace auteur {

class Wild {
 public:
  explicit Wild(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  [[nodiscard]] bool spent() const { return bytes_.empty(); }

  template <class T>
  T bits() {
    T value{};
    const std::size_t taken = std::min(sizeof value, bytes_.size());
    if (taken > 0) std::memcpy(&value, bytes_.data(), taken);
    bytes_ = bytes_.subspan(taken);
    return value;
  }
  std::size_t below(std::size_t count) { return bits<std::uint8_t>() % count; }
  bool one_in(std::size_t count) { return below(count) == count - 1; }
  auto& pick(auto& options) { return options[below(std::size(options))]; }

  double number() {
    using Limits = std::numeric_limits<double>;
    constexpr std::array edges{0.0,
                               -0.0,
                               1.0,
                               -1.0,
                               0.1,
                               1e-3,
                               1e-4,
                               1e-6,
                               1e-9,
                               1e-300,
                               Limits::denorm_min(),
                               0.95,
                               20.0,
                               60.0,
                               89.0,
                               -89.0,
                               90.0,
                               170.0,
                               180.0,
                               100.0,
                               1e3,
                               1e4,
                               1e6,
                               -1e6,
                               1e9,
                               1e11,
                               -1e11,
                               1e12,
                               1e39,
                               Limits::max(),
                               Limits::infinity(),
                               -Limits::infinity(),
                               Limits::quiet_NaN()};
    switch (below(8)) {
      case 5:
      case 6:
        return pick(edges);
      case 7:
        return bits<double>();
      case 3:
      case 4:
        return bits<std::int8_t>() / 8.0;
      default:
        return bits<std::uint8_t>() / 255.0;
    }
  }

  std::int32_t integer() {
    if (one_in(8)) return bits<std::int32_t>();
    return one_in(8) ? bits<std::uint8_t>() : static_cast<std::int32_t>(below(6)) - 1;
  }

 private:
  std::span<const std::uint8_t> bytes_;
};

}  // namespace auteur
