// Values to bytes and back. Numbers are little-endian and exact. One `fields` function lays out a type both ways.
#pragma once
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "auteur/label.hpp"

namespace auteur {

static_assert(std::endian::native == std::endian::little && sizeof(int) == 4);

/// `Plain`, or a const one, which is being written.
template <class T, class Plain>
concept Either = std::same_as<std::remove_const_t<T>, Plain>;

class ByteWriter {
 public:
  ByteWriter(std::string& bytes, std::uint32_t version) : bytes_(bytes), version_(version) {}

  /// The version of the format, which says what fields there are.
  [[nodiscard]] std::uint32_t version() const { return version_; }
  void operator()(const auto&... values) { (put(values), ...); }
  template <class Enum>
  void choice(Enum value, Enum /*last*/) {
    put(static_cast<std::uint8_t>(value));
  }
  void count(int value, int /*most*/) { put(static_cast<std::uint8_t>(value)); }

  /// A flag, and then what `write` writes unless that is the same as `last`, which it brings up to date.
  void if_changed(std::string& last, const auto& write) {
    put(true);
    const std::size_t start = bytes_.size();
    write();
    const std::string_view written = std::string_view(bytes_).substr(start);
    if (written != last) {
      last = written;
      return;
    }
    bytes_.resize(start);
    bytes_.back() = 0;
  }

 private:
  void put(std::string_view text) {
    put(static_cast<std::uint32_t>(text.size()));
    bytes_.append(text);
  }
  void put(const std::string& text) { put(std::string_view(text)); }
  void put(const Label& label) { put(label.text()); }
  void put(bool flag) { bytes_.push_back(flag ? 1 : 0); }
  template <class T>
  void put(const std::optional<T>& value) {
    put(value.has_value());
    if (value) put(*value);
  }
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      fields(*this, value);
    }
  }

  std::string& bytes_;
  std::uint32_t version_;
};

/// Once the bytes run out or make no sense it is `damaged`, and gives zeros.
class ByteReader {
 public:
  ByteReader(std::string_view bytes, std::uint32_t version) : rest_(bytes), version_(version) {}

  [[nodiscard]] std::uint32_t version() const { return version_; }
  [[nodiscard]] bool damaged() const { return damaged_; }
  [[nodiscard]] std::string_view rest() const { return rest_; }
  void require(bool sound) {
    if (sound) return;
    damaged_ = true;
    rest_ = {};
  }

  void operator()(auto&... values) { (get(values), ...); }
  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }
  template <class Enum>
  void choice(Enum& value, Enum last) {
    int number = 0;
    count(number, static_cast<int>(last));
    value = static_cast<Enum>(number);
  }
  void count(int& value, int most) {
    value = next<std::uint8_t>();
    require(value <= most);
    if (damaged_) value = 0;
  }

 private:
  std::string_view take(std::size_t size) {
    require(size <= rest_.size());
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void get(std::string_view& text) { text = take(next<std::uint32_t>()); }
  void get(std::string& text) { text = next<std::string_view>(); }
  void get(Label& label) { label = Label(next<std::string_view>()); }
  void get(bool& flag) {
    int number = 0;
    count(number, 1);
    flag = number == 1;
  }
  template <class T>
  void get(std::optional<T>& value) {
    value.reset();
    if (next<bool>()) get(value.emplace());
  }
  template <class T>
  void get(T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
      value = 0;
      if (const std::string_view taken = take(sizeof value); !damaged_) std::memcpy(&value, taken.data(), taken.size());
    } else {
      fields(*this, value);
    }
  }

  std::string_view rest_;
  std::uint32_t version_;
  bool damaged_ = false;
};

}  // namespace auteur
