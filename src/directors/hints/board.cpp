#include "directors/hints/board.hpp"

#include <utility>

#include "picture/visibility.hpp"

namespace auteur {
namespace {

constexpr int sight_tests = 8;  // Of the avatar's, in one survey.
// Algorithm 2 goes to each side of the line of action in turn, as far as square to it, and then again from higher up.
constexpr int swings = 9, rises = 2;
constexpr double swing_step = pi / (swings - 1), rise_step = to_radians(20.0);
constexpr double retry_after = 3;  // s for which a hint that could not be shown is left out.

Sidestep sidestep_at(int index) {
  const int turn = index % swings;
  const int steps_aside = turn % 2 == 0 ? -turn / 2 : (turn + 1) / 2;
  const int steps_up = index / swings;
  return {steps_aside * swing_step, steps_up * rise_step};
}

bool in_range(const Hint& hint, const Avatar& avatar) {
  return distance(to_glm(hint.position), avatar.chest) <= hint.influence;
}

}  // namespace

class HintBoard::Sightlines {
 public:
  Sightlines(const World& world, int queries) : world_(world), left_(queries) {}

  [[nodiscard]] int left() const { return left_; }
  bool clear(const dvec3& from, const dvec3& to, double radius = 0) {
    if (left_ == 0) return false;
    --left_;
    return in_sight(world_, from, to, radius);
  }
  bool clear(const dvec3& from, const Hint& hint) { return clear(from, to_glm(hint.position), hint.radius); }

 private:
  const World& world_;
  int left_;
};

HintId HintBoard::open() {
  auto unused = std::ranges::find_if(notices_, [](const Notice& notice) { return notice.generation % 2 == 0; });
  if (unused == notices_.end()) unused = notices_.emplace(unused);
  return {static_cast<std::uint32_t>(unused - notices_.begin()), ++unused->generation};
}

HintBoard::Notice* HintBoard::find(HintId id) {
  const bool live =
      id.index < notices_.size() && id.generation % 2 == 1 && notices_[id.index].generation == id.generation;
  return live ? &notices_[id.index] : nullptr;
}

void HintBoard::carry_over(const Bridge& bridge) {
  if (bridge.is_plain() && bridge_.is_plain()) return;
  for (Notice& notice : notices_) notice.hint.position = bridge.carried_over(bridge_, notice.hint.position);
  bridge_ = bridge;
}

// Algorithm 1, but for its line of sight.
bool HintBoard::calls(const Notice& notice, const Avatar& avatar) const {
  return notice.generation % 2 == 1 && notice.hint.contribution > 0 && !notice.dismissed &&
         in_range(notice.hint, avatar) && avatar.angle_to(to_glm(notice.hint.position)) <= style_.ignore_angle;
}

void HintBoard::advance(const Avatar& avatar, double dt) {
  clock_ += dt;
  for (Notice& notice : notices_) {
    if (notice.met) notice.hint.contribution = std::max(notice.hint.contribution - notice.hint.decay * dt, 0.0);
    notice.dismissed = notice.dismissed && in_range(notice.hint, avatar);
    if (notice.in_shot && !calls(notice, avatar)) {
      notice.in_shot = false;
      notice.dropped_until = clock_ + style_.min_shot_length;
    }
  }
}

void HintBoard::survey(const World& world, int queries, const Avatar& avatar, const PlayerView& view) {
  Sightlines lines(world, queries);
  look_about(lines, avatar);
  if (clock_ >= held_until_ || chosen().empty()) choose(avatar);
  solve(lines, avatar, view);
}

void HintBoard::look_about(Sightlines& lines, const Avatar& avatar) {
  const int until = std::max(lines.left() - sight_tests, lines.left() / 2);
  for (std::size_t i = 0; i < notices_.size() && lines.left() > until; ++i) {
    Notice& notice = notices_[next_to_test_++ % notices_.size()];
    notice.in_sight = calls(notice, avatar) && (notice.hint.through_walls || lines.clear(avatar.head, notice.hint));
    notice.met = notice.met || notice.in_sight;
  }
}

// Appendix B: a hint that is new gets an establishing shot, and one that is not must be well ahead of the avatar.
void HintBoard::choose(const Avatar& avatar) {
  std::array<Notice*, most_in_a_shot> best{};
  for (Notice& notice : notices_) {
    if (!notice.in_sight || !calls(notice, avatar) || clock_ < notice.dropped_until) continue;
    if (notice.shown && avatar.angle_to(to_glm(notice.hint.position)) > style_.ignore_shown_angle) continue;
    Notice* rival = &notice;
    for (Notice*& place : best) {
      if (rival != nullptr && (place == nullptr || rival->hint.contribution > place->hint.contribution))
        std::swap(place, rival);
    }
  }
  for (Notice& notice : notices_) {
    const bool wanted = std::ranges::count(best, &notice) > 0;
    if (wanted == notice.in_shot) continue;
    notice.in_shot = wanted;
    notice.shown = true;
    held_until_ = clock_ + style_.min_shot_length;
    if (!wanted) notice.dropped_until = held_until_;
    next_sidestep_ = 0;
  }
}

void HintBoard::solve(Sightlines& lines, const Avatar& avatar, const PlayerView& view) {
  while (!chosen().empty() && rules_out(lines, chosen(), avatar, view)) drop_least_important();
}

// Algorithm 2. Where the queries run out, it goes on at the next survey.
bool HintBoard::rules_out(Sightlines& lines, const Chosen& hints, const Avatar& avatar, const PlayerView& view) {
  const HintGroup group(hints, avatar);
  if (hints.size() > 1 && !group.fits(hints, view, style_)) return true;
  const double weight = style_.rules->decide(HintRules::Output::shot_weight, group.circumstances, style_);
  const auto shows_all = [&](const Sidestep& sidestep) {
    const dvec3 eye = eye_of(group.lean(view, weight, sidestep, style_), view, avatar);
    const auto shown = [&](const Hint& hint) { return !hint.must_be_visible || lines.clear(eye, hint); };
    // The camera itself comes nearer, or goes round, to see the avatar: it is asked only of a sidestep.
    const bool straight = sidestep.swing == 0 && sidestep.rise == 0;
    return std::ranges::all_of(hints, shown) && (straight || lines.clear(eye, avatar.chest));
  };
  if (lines.left() < 2 * (hints.size() + 1)) return false;
  if (!searching() && shows_all({})) {
    sidestep_ = {};
    return false;
  }
  // A sidestep is kept while it serves, so that the camera does not go from side to side.
  if (!searching() && shows_all(sidestep_)) return false;
  for (next_sidestep_ = std::max(next_sidestep_, 1); next_sidestep_ < swings * rises; ++next_sidestep_) {
    if (lines.left() <= hints.size()) return false;
    if (!shows_all(sidestep_at(next_sidestep_))) continue;
    sidestep_ = sidestep_at(std::exchange(next_sidestep_, 0));
    return false;
  }
  return true;
}

void HintBoard::drop_least_important() {
  Notice& least = *std::ranges::min_element(
      notices_, {}, [](const Notice& notice) { return std::pair(!notice.in_shot, notice.hint.contribution); });
  least.in_shot = false;
  least.dropped_until = clock_ + retry_after;
  next_sidestep_ = 0;
}

void HintBoard::empty_the_shot(bool dismiss) {
  for (Notice& notice : notices_) {
    if (std::exchange(notice.in_shot, false)) notice.dismissed = dismiss;
  }
}

HintBoard::Chosen HintBoard::chosen() const {
  Chosen hints;
  for (const Notice& notice : notices_) {
    if (notice.in_shot) hints.push(notice.hint);
  }
  return hints;
}

}  // namespace auteur
