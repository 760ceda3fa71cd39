// Finds the moving things that are near a query. It is a tree of envelopes, kept in balance as Adelson-Velsky and
// Landis's is. A scene of Embree's own instances would not do: after any move it must be rebuilt, which allocates, and
// its single precision fails far from the origin.
#pragma once
#include <array>
#include <cstdint>
#include <vector>

#include "embree/envelope.hpp"
#include "geometry/vacancies.hpp"

namespace auteur {

class EnvelopeTree {
 public:
  using Index = std::uint32_t;

  /// Adds a thing, and returns the index of its leaf.
  Index add(std::uint32_t thing, const Envelope& bounds);
  /// Gives a leaf's thing new bounds, to which it has just travelled by `step`. It does not allocate.
  void move(Index leaf, const Envelope& bounds, const dvec3& step);
  void remove(Index leaf);

  /// Offers `accepts` the things whose surroundings `meets` passes, in no set order, until it accepts one.
  template <class Meets, class Accepts>
  bool any_of(const Meets& meets, const Accepts& accepts) const {
    std::array<Index, greatest_height + 1> waiting;  // NOLINT(*-member-init): each is written before it is read.
    std::size_t count = 0;
    if (!empty()) waiting[count++] = root_;
    while (count > 0) {
      const Node& node = nodes_[waiting[--count]];
      if (!meets(node.bounds)) continue;
      if (node.height == 0) {
        if (accepts(node.children[0])) return true;
      } else {
        for (const Index child : node.children) waiting[count++] = child;
      }
    }
    return false;
  }

  [[nodiscard]] bool empty() const { return root_ == none; }
  /// The most forks between the root and a leaf.
  [[nodiscard]] int height() const { return empty() ? 0 : nodes_[root_].height; }

 private:
  static constexpr Index none = ~Index{0};
  static constexpr int greatest_height = 46;  // A balanced tree of 2³² nodes is no higher.

  struct Node {
    Envelope bounds;                  // A leaf's has room for its thing to move in.
    std::array<Index, 2> children{};  // A leaf keeps its thing in the first.
    Index parent = none;
    int height = 0;
  };

  void attach(Index leaf, Index fork);
  Index detach(Index leaf);
  void replace(Index old, Index heir);
  void join(Index fork, Index first, Index second);
  void mend_from(Index fork);

  std::vector<Node> nodes_;
  Vacancies vacancies_;
  Index root_ = none;
};

}  // namespace auteur
