#pragma once
#include <algorithm>
#include <array>

namespace auteur {

/// The last `Capacity` values pushed. Index 0 is the newest.
template <class T, unsigned Capacity>
class Ring {
 public:
  void clear() { size_ = 0; }
  void push(const T& value) {
    newest_ = (newest_ + 1) % Capacity;
    values_[newest_] = value;
    size_ = std::min(size_ + 1, static_cast<int>(Capacity));
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  const T& operator[](int age) const { return values_[slot(age)]; }
  T& operator[](int age) { return values_[slot(age)]; }

 private:
  [[nodiscard]] unsigned slot(int age) const { return (newest_ + Capacity - static_cast<unsigned>(age)) % Capacity; }

  std::array<T, Capacity> values_{};
  unsigned newest_ = 0;
  int size_ = 0;
};

}  // namespace auteur
