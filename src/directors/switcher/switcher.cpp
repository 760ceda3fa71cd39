#include "auteur/switcher.hpp"

#include <algorithm>

#include "framing/check.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

// A blend is nine tenths done in its time. After this many of them, a change of stiffness no longer shows.
constexpr double blend_tail = 2;
constexpr const char* not_held = "the director was not added to this switcher";

Status check_blend(double blend) {
  return blend == 0 || within(blend, 0.1, 60) ? Status{} : bad_value("a blend must be from 0.1 to 60 s, or 0 to cut");
}

// Directors know their shots in the View and in auditions by their own ids, so those pass through. One that the camera
// would take for another director's opens under a stand-in, for one update.
std::uint32_t opening_id(std::uint32_t id, const Camera& camera) {
  const std::optional<Audition> audition = camera.audition_result();
  while (id == camera.view().shot || (audition && id == audition->shot)) --id;
  return id;
}

}  // namespace

std::vector<Switcher::Feed>::iterator Switcher::find(const Director& director) {
  return std::ranges::find(feeds_, &director, &Feed::director);
}

Status Switcher::add(Director& director, int priority, double blend) {
  if (&director == this) return bad_value("a switcher cannot hold itself");
  if (find(director) != feeds_.end()) return bad_value("the director was already added");
  const Status status = check_blend(blend);
  if (status) feeds_.insert(feeds_.begin(), {&director, priority, blend});
  return status;
}

Status Switcher::remove(const Director& director) {
  const auto feed = find(director);
  if (feed == feeds_.end()) return bad_value(not_held);
  feeds_.erase(feed);
  if (last_ == &director) last_ = nullptr;
  return {};
}

Status Switcher::set_priority(const Director& director, int priority) {
  const auto feed = find(director);
  if (feed == feeds_.end()) return bad_value(not_held);
  feed->priority = priority;
  std::rotate(feeds_.begin(), feed, feed + 1);
  return {};
}

Status Switcher::set_blend(const Director& director, double blend) {
  const auto feed = find(director);
  const Status status = feed == feeds_.end() ? bad_value(not_held) : check_blend(blend);
  if (status) feed->blend = blend;
  return status;
}

Status Switcher::set_aspect(double aspect) {
  Status outcome = check(Lens{.aspect = aspect});
  if (!outcome || entered_) return outcome;
  entered_ = true;
  for (const Feed& feed : feeds_) {
    if (const Status status = feed.director->set_aspect(aspect); !status) outcome = status;
  }
  entered_ = false;
  return outcome;
}

const Switcher::Feed* Switcher::chosen() const {
  return feeds_.empty() ? nullptr : &*std::ranges::max_element(feeds_, {}, &Feed::priority);
}

Director* Switcher::on_air() const { return feeds_.empty() ? nullptr : chosen()->director; }

const Shot& Switcher::direct(const Stage& stage, Camera& camera, Step step) {
  const Feed* feed = chosen();
  if (feed == nullptr || entered_) return shot_ = {};
  // A switch is not over until the camera has accepted a shot of it.
  const bool switches = feed->director != last_ || camera.view().shot != shot_.id;
  entered_ = true;
  shot_ = feed->director->direct(stage, camera, step);
  entered_ = false;
  const std::uint32_t id = shot_.id;
  if (switches) {
    shot_.id = opening_id(id, camera);
    shot_.opening = feed->blend > 0 ? Opening::blend : Opening::cut;
    blend_ = feed->blend;
    blend_left_ = blend_tail * blend_;
  } else if (id == own_id_) {
    shot_.opening = Opening::blend;  // From a stand-in, if there was one.
  } else {
    shot_.id = id == camera.view().shot ? opening_id(id, camera) : id;
    blend_left_ = 0;
  }
  if (blend_left_ > 0) shot_.motion.settle_time = blend_;
  blend_left_ -= step.real;
  last_ = feed->director;
  own_id_ = id;
  return shot_;
}

}  // namespace auteur
