#include "auteur/switcher.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "directors/switcher/best_view.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

// A blend is over within this many times its stated time. After that, a change of stiffness no longer shows.
constexpr double blend_tail = 2;
constexpr double rating_interval = 0.1;  // s
constexpr const char* not_held = "the director was not added to this switcher";

struct Changeover {
  double seconds = 0;  ///< 0 is a cut.
  BlendCurve curve = BlendCurve::settle;
};

Status check(const Changeover& transition) {
  if (transition.seconds != 0 && !within(transition.seconds, 0.1, 60))
    return bad_value("a blend must be from 0.1 to 60 s, or 0 to cut");
  return check(transition.curve);
}

// Directors know their shots in the View and in auditions by their own ids, so those pass through. One that the camera
// would take for another director's opens under a stand-in, for one update.
std::uint32_t opening_id(std::uint32_t id, const Camera& camera) {
  const std::optional<Audition> audition = camera.audition_result();
  while (id == camera.view().shot || (audition && id == audition->shot)) --id;
  return id;
}

}  // namespace

class Switcher::Impl {
 public:
  /// A director that the switcher holds.
  struct Feed {
    Director* director;
    int priority;
    Changeover transition;
    ViewRating rating{};
    double until_rated = 0;  ///< The seconds before its view is next rated.
  };
  struct Pair {
    const Director *from, *to;
    Changeover transition;
  };

  std::vector<Feed>::iterator find(const Director& director) {
    return std::ranges::find(feeds, &director, &Feed::director);
  }
  std::vector<Pair>::iterator find_pair(const Director* from, const Director* to) {
    return std::ranges::find_if(pairs, [&](const Pair& pair) { return pair.from == from && pair.to == to; });
  }
  [[nodiscard]] bool chooses_by_view() const { return style.choose == SwitcherStyle::Choose::view; }
  Feed& first_by_priority() { return *std::ranges::max_element(feeds, {}, &Feed::priority); }

  const Shot& direct(const Stage& stage, Camera& camera, Step step);

  SwitcherStyle style;
  std::vector<Feed> feeds;  ///< The last to be given its priority is first.
  std::vector<Pair> pairs;
  Director *last = nullptr, *came_on = nullptr, *went_off = nullptr;
  bool entered = false;  ///< Set while it calls those it holds, who may hold it in turn.

 private:
  Feed& choose_by_view(double dt);
  void rate_those_off_air(const Stage& stage, Camera& camera, Step step, const Director* on_air);
  void rate(Feed& feed, const Shot& shot, const Stage& stage, Camera& camera) const;
  void open(const Feed& feed, const Stage& stage, const Camera& camera, double dt);

  Shot shot_;
  std::uint32_t own_id_ = 0;    // The last shot's id, as its director gave it.
  std::uint32_t shown_id_ = 0;  // The last shot's id, as the camera was given it.
  Changeover transition_;
  bool awaits_lead_ = false;         // Whether the first subject has been absent since the last switch.
  double blend_left_ = 0;            // The seconds for which the transition still sets the shot's pace.
  double on_air_for_ = 0;            // The seconds since the last switch.
  const Director* rival_ = nullptr;  // The director that has a better view than the one on air.
  double rival_ahead_for_ = 0;       // The seconds for which it has had that.
};

const Shot& Switcher::Impl::direct(const Stage& stage, Camera& camera, Step step) {
  if (feeds.empty() || entered) return shot_ = {};
  entered = true;
  // The first choice by view has nothing to go on until every view has been rated.
  if (chooses_by_view() && last == nullptr) rate_those_off_air(stage, camera, step, nullptr);
  Feed& feed = chooses_by_view() ? choose_by_view(step.real) : first_by_priority();
  if (chooses_by_view()) rate_those_off_air(stage, camera, step, feed.director);
  shot_ = feed.director->direct(stage, camera, step);
  entered = false;
  if (chooses_by_view()) {
    if (feed.until_rated <= 0) rate(feed, shot_, stage, camera);
    for (Feed& each : feeds) each.until_rated -= step.real;
  }
  open(feed, stage, camera, step.real);
  return shot_;
}

Switcher::Impl::Feed& Switcher::Impl::choose_by_view(double dt) {
  const auto standing = [&](const Feed& feed) {
    const double lead = feed.director == last ? 1 + style.margin : 1;
    return std::tuple(feed.rating.sees, feed.priority, feed.rating.picture * lead, feed.director == last);
  };
  Feed& best = *std::ranges::max_element(feeds, {}, standing);
  if (last == nullptr) return best;
  Feed& present = *find(*last);
  rival_ahead_for_ = std::exchange(rival_, best.director) == best.director ? rival_ahead_for_ + dt : 0;
  // A switch from one hidden view to another gains nothing.
  const bool is_due = present.rating.sees ? on_air_for_ >= style.min_shot_length : best.rating.picture > 0;
  return is_due && rival_ahead_for_ >= style.wait ? best : present;
}

// Those whose turn is longest overdue go first, so that a small budget comes round to all of them.
void Switcher::Impl::rate_those_off_air(const Stage& stage, Camera& camera, Step step, const Director* on_air) {
  const Input input = camera.input();
  const auto wait = [&](const Feed& feed) { return feed.director == on_air ? rating_interval : feed.until_rated; };
  for (;;) {
    Feed& feed = *std::ranges::min_element(feeds, {}, wait);
    if (wait(feed) > 0) break;
    camera.set_input({});
    rate(feed, feed.director->direct(stage, camera, step), stage, camera);
    if (feed.until_rated <= 0) break;
  }
  camera.set_input(input);
}

void Switcher::Impl::rate(Feed& feed, const Shot& shot, const Stage& stage, Camera& camera) const {
  const std::optional<ViewRating> rating = rate_view(shot, stage, camera, style);
  if (!rating) return;
  feed.rating = *rating;
  feed.until_rated = rating_interval;
}

// Gives the director's shot the id, the opening and the pace that the camera is to see.
void Switcher::Impl::open(const Feed& feed, const Stage& stage, const Camera& camera, double dt) {
  const std::uint32_t id = shot_.id;
  const bool changes = feed.director != last;
  came_on = changes ? feed.director : nullptr;
  went_off = changes ? last : nullptr;
  if (changes) {
    const auto pair = find_pair(last, feed.director);
    transition_ = pair != pairs.end() ? pair->transition : feed.transition;
    on_air_for_ = 0;
  }
  // A switch is not over until the camera has accepted a shot of it, nor a blend until its subject has appeared.
  const bool has_lead = shot_.subject_count > 0 && stage.body(shot_.subjects[0].actor);
  const bool was_waiting = std::exchange(awaits_lead_, (changes || awaits_lead_) && !has_lead);
  const bool appears = was_waiting && has_lead && camera.view().blend < 1;
  if (changes || appears || camera.view().shot != shown_id_) {
    shot_.id = opening_id(id, camera);
    shot_.opening = transition_.seconds > 0 ? Opening::blend : Opening::cut;
    blend_left_ = blend_tail * transition_.seconds;
  } else if (id == own_id_) {
    shot_.opening = Opening::continuation;  // It may be taking over from a stand-in.
  } else {
    if (id == camera.view().shot) shot_.id = opening_id(id, camera);
    // A switcher that this one holds may only be replacing a stand-in of its own.
    if (shot_.opening != Opening::continuation) blend_left_ = 0;
  }
  if (blend_left_ > 0) {
    shot_.motion.settle_time = transition_.seconds;
    shot_.curve = transition_.curve;
  }
  blend_left_ -= dt;
  on_air_for_ += dt;
  last = feed.director;
  own_id_ = id;
  shown_id_ = shot_.id;
}

Switcher::Switcher() : impl_(std::make_unique<Impl>()) {}
Switcher::Switcher(const Style& style) : Switcher() { impl_->style = style.switcher; }
Switcher::Switcher(const Switcher& other) : Director(other), impl_(std::make_unique<Impl>(*other.impl_)) {}
Switcher::~Switcher() = default;

Switcher& Switcher::operator=(const Switcher& other) {
  if (this != &other) *impl_ = *other.impl_;
  return *this;
}

Status Switcher::add(Director& director, int priority, double blend, BlendCurve curve) {
  if (&director == this) return bad_value("a switcher cannot hold itself");
  if (impl_->find(director) != impl_->feeds.end()) return bad_value("the director was already added");
  const Status status = check(Changeover{blend, curve});
  if (status) impl_->feeds.insert(impl_->feeds.begin(), {&director, priority, {blend, curve}});
  return status;
}

Status Switcher::remove(const Director& director) {
  const auto feed = impl_->find(director);
  if (feed == impl_->feeds.end()) return bad_value(not_held);
  impl_->feeds.erase(feed);
  std::erase_if(impl_->pairs, [&](const Impl::Pair& pair) { return pair.from == &director || pair.to == &director; });
  for (Director** known : {&impl_->last, &impl_->came_on, &impl_->went_off}) {
    if (*known == &director) *known = nullptr;
  }
  return {};
}

Status Switcher::set_priority(const Director& director, int priority) {
  const auto feed = impl_->find(director);
  if (feed == impl_->feeds.end()) return bad_value(not_held);
  feed->priority = priority;
  std::rotate(impl_->feeds.begin(), feed, feed + 1);
  return {};
}

Status Switcher::set_blend(const Director& director, double blend) {
  const auto feed = impl_->find(director);
  const Status status = feed == impl_->feeds.end() ? bad_value(not_held) : check(Changeover{blend});
  if (status) feed->transition.seconds = blend;
  return status;
}

Status Switcher::set_curve(const Director& director, BlendCurve curve) {
  const auto feed = impl_->find(director);
  const Status status = feed == impl_->feeds.end() ? bad_value(not_held) : check(curve);
  if (status) feed->transition.curve = curve;
  return status;
}

Status Switcher::set_pair_blend(const Director& from, const Director& to, double blend, BlendCurve curve) {
  if (impl_->find(from) == impl_->feeds.end() || impl_->find(to) == impl_->feeds.end()) return bad_value(not_held);
  if (&from == &to) return bad_value("a pair needs two different directors");
  if (const Status status = check(Changeover{blend, curve}); !status) return status;
  auto pair = impl_->find_pair(&from, &to);
  if (pair == impl_->pairs.end()) pair = impl_->pairs.insert(pair, {&from, &to});
  pair->transition = {blend, curve};
  return {};
}

Status Switcher::remove_pair_blend(const Director& from, const Director& to) {
  const auto pair = impl_->find_pair(&from, &to);
  if (pair == impl_->pairs.end()) return bad_value("that pair of directors has no blend of its own");
  impl_->pairs.erase(pair);
  return {};
}

Director* Switcher::on_air() const {
  if (impl_->feeds.empty()) return nullptr;
  return impl_->chooses_by_view() && impl_->last != nullptr ? impl_->last : impl_->first_by_priority().director;
}

Director* Switcher::came_on_air() const { return impl_->came_on; }

Director* Switcher::went_off_air() const { return impl_->went_off; }

Status Switcher::set_aspect(double aspect) {
  Status outcome = check(Lens{.aspect = aspect});
  if (!outcome || impl_->entered) return outcome;
  impl_->entered = true;
  for (const Impl::Feed& feed : impl_->feeds) {
    if (const Status status = feed.director->set_aspect(aspect); !status) outcome = status;
  }
  impl_->entered = false;
  return outcome;
}

Status Switcher::set_style(const Style& style) {
  const Status status = check_style(style);
  if (status) impl_->style = style.switcher;
  return status;
}

const Shot& Switcher::direct(const Stage& stage, Camera& camera, Step step) {
  return impl_->direct(stage, camera, step);
}

}  // namespace auteur
