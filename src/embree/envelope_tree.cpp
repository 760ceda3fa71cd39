#include "embree/envelope_tree.hpp"

namespace auteur {
namespace {

// These are shares of a thing's girth.
constexpr double clearance = 0.002;  // A thing stays this far inside its leaf, which covers the rounding of a query.
constexpr double least_room = 0.1;   // A leaf has at least this much room on every side.
constexpr double longest_lead = 4;   // A leaf reaches no further than this ahead of its thing.

constexpr double least_steps = 24;  // A leaf reaches at least so many steps ahead, within that limit.

// Leaves get from one to three times the least room, so things that set off together do not all outgrow it in one
// frame.
Envelope with_room(const Envelope& bounds, const dvec3& step, EnvelopeTree::Index leaf) {
  constexpr double golden_ratio = 0.618034;
  const double turn = leaf * golden_ratio;
  const double generosity = 1 + 2 * (turn - std::floor(turn));
  const double girth = bounds.girth(), pace = length(step);
  const Envelope roomy = bounds.grown(generosity * least_room * girth);
  if (pace == 0 || pace > longest_lead * girth) return roomy;  // A jump says nothing of the next step.
  const dvec3 lead = step * (generosity * std::min(least_steps, longest_lead * girth / (3 * pace)));
  return roomy.with({roomy.low + lead, roomy.high + lead});
}

}  // namespace

EnvelopeTree::Index EnvelopeTree::add(std::uint32_t thing, const Envelope& bounds) {
  const Index leaf = vacancies_.take(nodes_);
  nodes_[leaf] = {with_room(bounds, {}, leaf), {thing}};
  if (empty()) {
    root_ = leaf;
  } else {
    attach(leaf, vacancies_.take(nodes_));
  }
  return leaf;
}

void EnvelopeTree::move(Index leaf, const Envelope& bounds, const dvec3& step) {
  if (nodes_[leaf].bounds.holds(bounds.grown(clearance * bounds.girth()))) return;
  nodes_[leaf].bounds = with_room(bounds, step, leaf);
  if (leaf != root_) attach(leaf, detach(leaf));
}

void EnvelopeTree::remove(Index leaf) {
  if (leaf == root_) {
    root_ = none;
  } else {
    vacancies_.give_back(detach(leaf));
  }
  vacancies_.give_back(leaf);
}

// Pairs a leaf, under a spare fork, with the one that is reached by always taking the nearer branch.
void EnvelopeTree::attach(Index leaf, Index fork) {
  const dvec3 middle = nodes_[leaf].bounds.middle();
  const auto remoteness = [&](Index branch) {
    const dvec3 way = nodes_[branch].bounds.middle() - middle;
    return dot(way, way);
  };
  Index sibling = root_;
  while (nodes_[sibling].height > 0) {
    const auto [first, second] = nodes_[sibling].children;
    sibling = remoteness(first) <= remoteness(second) ? first : second;
  }
  replace(sibling, fork);
  join(fork, sibling, leaf);
  mend_from(nodes_[fork].parent);
}

// Takes out a leaf that is not the root, and returns the fork that this leaves spare.
EnvelopeTree::Index EnvelopeTree::detach(Index leaf) {
  const Index fork = nodes_[leaf].parent;
  const auto [first, second] = nodes_[fork].children;
  replace(fork, first == leaf ? second : first);
  mend_from(nodes_[fork].parent);
  return fork;
}

void EnvelopeTree::replace(Index old, Index heir) {
  const Index parent = nodes_[heir].parent = nodes_[old].parent;
  if (parent == none) {
    root_ = heir;
  } else {
    std::ranges::replace(nodes_[parent].children, old, heir);
  }
}

void EnvelopeTree::join(Index fork, Index first, Index second) {
  Node& node = nodes_[fork];
  node.children = {first, second};
  node.bounds = nodes_[first].bounds.with(nodes_[second].bounds);
  node.height = 1 + std::max(nodes_[first].height, nodes_[second].height);
  nodes_[first].parent = nodes_[second].parent = fork;
}

// Restores the bounds and the balance of a fork whose child has changed, and then of those above it.
void EnvelopeTree::mend_from(Index fork) {
  const auto higher_first = [&](Index index) {
    const auto [first, second] = nodes_[index].children;
    return nodes_[first].height >= nodes_[second].height ? std::pair(first, second) : std::pair(second, first);
  };
  for (; fork != none; fork = nodes_[fork].parent) {
    const Node before = nodes_[fork];
    auto [high, low] = higher_first(fork);
    if (nodes_[high].height > nodes_[low].height + 1) {
      auto [raised, kept] = higher_first(high);
      const auto girth_with = [&, bounds = nodes_[low].bounds](Index other) {
        return nodes_[other].bounds.with(bounds).girth();
      };
      if (nodes_[raised].height == nodes_[kept].height && girth_with(raised) < girth_with(kept))
        std::swap(raised, kept);
      join(high, kept, low);
      low = raised;
    }
    join(fork, high, low);
    if (nodes_[fork].height == before.height && nodes_[fork].bounds == before.bounds) return;
  }
}

}  // namespace auteur
