#include "embree/envelope_tree.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "geometry/random.hpp"

namespace auteur {
namespace {

constexpr std::uint32_t things = 4096;

Envelope crate_at(const dvec3& place) { return Envelope{place, place}.grown(0.5); }

TEST(EnvelopeTree, StaysLowWhenThingsComeInARowOrInAHeap) {
  for (const double spacing : {0.0, 2.0}) {
    EnvelopeTree tree;
    std::vector<EnvelopeTree::Index> leaves;
    leaves.reserve(things);
    for (std::uint32_t i = 0; i < things; ++i) leaves.push_back(tree.add(i, crate_at({spacing * i, 0, 0})));
    EXPECT_LE(tree.height(), 1.45 * std::log2(things));
    for (std::uint32_t i = 16; i < things; ++i) tree.remove(leaves[i]);
    EXPECT_LE(tree.height(), 5);
    for (std::uint32_t i = 0; i < 16; ++i) tree.remove(leaves[i]);
    EXPECT_TRUE(tree.empty());
  }
}

// A game that pools its objects makes them all at the origin.
TEST(EnvelopeTree, AQueryLooksAtFewOfACrowdThatHasSpreadOutFromOnePlace) {
  constexpr int queries = 100;
  Random random;
  EnvelopeTree tree;
  std::vector<EnvelopeTree::Index> leaves;
  std::vector<dvec3> places;
  leaves.reserve(things);
  for (std::uint32_t i = 0; i < things; ++i) leaves.push_back(tree.add(i, crate_at({})));
  for (const EnvelopeTree::Index leaf : leaves) {
    const dvec3 place = places.emplace_back(level_part(random.in_cube()) * 200.0F);
    tree.move(leaf, crate_at(place), place);
  }
  int looks = 0;
  for (std::uint32_t i = 0; i < queries; ++i) {
    const auto meets = [&](const Envelope& bounds) { return ++looks, bounds.meets(crate_at(places[i])); };
    bool offered = false;
    tree.any_of(meets, [&](std::uint32_t thing) { return offered |= thing == i, false; });
    EXPECT_TRUE(offered);
  }
  EXPECT_LT(looks / queries, things / 40);
}

}  // namespace
}  // namespace auteur
