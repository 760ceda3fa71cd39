#include "stage/take_player.hpp"

#include "geometry/refusal.hpp"
#include "stage/roster.hpp"
#include "stage/take_contents.hpp"

namespace auteur {

const Bridge& bridge_of(const Take& take) { return TakeContents::of(take).bridge; }

TakePlayer::TakePlayer(const Take& take) : take_(&take), lead_(std::max(std::ceil(-take.start()), 0.0)) {
  for (const std::string& name : take.actors()) cast_.push_back({stage_.add(name)});
}

void TakePlayer::use_game_axes() {
  Roster& roster = Roster::to_edit(stage_);
  roster.axes = TakeContents::of(*take_).axes;
  roster.bridge = bridge_of(*take_);
}

void TakePlayer::tell(std::vector<Event> events, double delay) {
  events_ = std::move(events);
  told_ = 0;
  anchored_.clear();
  delay_ = delay;
}

void TakePlayer::foresee() {
  Roster::to_edit(stage_).script = [this](std::uint32_t actor, double time) { return take_->at(actor, time - lead_); };
}

Status TakePlayer::play_to(double time) {
  refused_actor_.reset();
  if (const Status status = stage_.advance(time + lead_ - time_); !status) return status;
  time_ = time + lead_;
  if (const Status status = announce_events(false); !status) return status;
  return place_actors(time, false);
}

Status TakePlayer::jump_to(double time) {
  refused_actor_.reset();
  if (!is_coordinate(time)) return bad_value("the time to jump to must be finite");
  stage_.advance(0);
  lead_ = time_ - time;
  Roster::to_edit(stage_).story.clear();
  told_ = 0;
  anchored_.clear();
  if (const Status status = announce_events(true); !status) return status;
  return place_actors(time, true);
}

Status TakePlayer::announce_events(bool after_jump) {
  const Bridge& bridge = Roster::of(stage_).bridge;
  for (; told_ < events_.size() && events_[told_].start + lead_ <= time_ + delay_ + Take::time_tolerance; ++told_) {
    if (after_jump && events_[told_].end + lead_ + Story::memory < time_) continue;
    Event event = events_[told_];
    event.start += lead_, event.end += lead_;
    if (event.point) event.point = bridge.host(*event.point);
    if (event.direction) event.direction = bridge.host_direction(*event.direction);
    if (const Status status = stage_.announce(event); !status) return status;
    if (!event.anchor.empty()) anchored_.push_back(told_);
  }
  return {};
}

Status TakePlayer::place_actors(double time, bool after_jump) {
  const Bridge& bridge = Roster::of(stage_).bridge;
  for (std::size_t actor = 0; actor < cast_.size(); ++actor) {
    Role& role = cast_[actor];
    const std::optional<Presence> now = take_->at(actor, time);
    Status status;
    if (!now) {
      status = stage_.withdraw(role.id);
    } else if (role.run && (after_jump || role.run != now->run)) {
      status = stage_.teleport(role.id, bridge.host(now->body));
    } else {
      status = stage_.place(role.id, bridge.host(now->body));
    }
    if (!status) {
      refused_actor_ = actor;
      return status;
    }
    role.run = now ? std::optional(now->run) : std::nullopt;
  }
  set_anchors(time);
  return {};
}

// A skeleton has dozens of joints, so only those that are asked for are worked out.
void TakePlayer::set_anchors(double time) {
  std::erase_if(anchored_, [&](std::size_t index) { return events_[index].end + lead_ < time_; });
  for (const std::size_t index : anchored_) {
    const Event& event = events_[index];
    const auto set = [&](ActorId actor) {
      const std::optional<Vec3> place = take_->anchor(actor.index, event.anchor, time);
      if (place && stage_.body(actor)) stage_.set_anchor(actor, event.anchor, Roster::of(stage_).bridge.host(*place));
    };
    set(event.subject);
    std::ranges::for_each(event.targets, set);
  }
}

}  // namespace auteur
