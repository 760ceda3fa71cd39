#pragma once
#include <array>

namespace auteur {

/// Up to `Capacity` values, held inline. One more is dropped.
template <class T, int Capacity>
class Few {
 public:
  void clear() { size_ = 0; }
  void push(const T& value) {
    if (size_ < Capacity) values_[size_++] = value;
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == Capacity; }
  const T& operator[](int index) const { return values_[index]; }
  T& operator[](int index) { return values_[index]; }
  [[nodiscard]] const T* begin() const { return values_.data(); }
  [[nodiscard]] const T* end() const { return values_.data() + size_; }
  T* begin() { return values_.data(); }
  T* end() { return values_.data() + size_; }

 private:
  std::array<T, Capacity> values_{};
  int size_ = 0;
};

}  // namespace auteur
