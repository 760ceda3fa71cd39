#include "record/stage_log.hpp"

#include <glm/matrix.hpp>

#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr double latest_time = 1e18;  // s

void lay_out_point(auto& io, Either<dvec3> auto& point) { io(point.x, point.y, point.z); }

void lay_out_entry(auto& io, Either<dvec3> auto& point) { lay_out_point(io, point); }

void lay_out_entry(auto& io, Either<Footing> auto& footing) {
  io(footing.time);
  lay_out_point(io, footing.feet);
  io(footing.yaw);
}

void lay_out_identity(auto& io, Either<Actor> auto& actor) {
  io(actor.name, actor.generation, actor.present, actor.entrances, actor.teleports);
}

/// A history as some new entries, and then so many of the old ones, less the newest if that was `replaced`.
struct Continuation {
  int fresh = 0, replaced = 0, kept = 0;
};

template <class T, unsigned Capacity>
Continuation continuation(const Ring<T, Capacity>& before, const Ring<T, Capacity>& now) {
  using Bits = std::array<std::uint64_t, sizeof(T) / sizeof(std::uint64_t)>;
  for (int fresh = 0; fresh < now.size(); ++fresh) {
    for (const int replaced : {0, 1}) {
      const int kept = now.size() - fresh;
      bool same = replaced + kept <= before.size();
      for (int age = 0; same && age < kept; ++age)
        same = std::bit_cast<Bits>(now[fresh + age]) == std::bit_cast<Bits>(before[replaced + age]);
      if (same) return {fresh, replaced, kept};
    }
  }
  return {.fresh = now.size()};
}

template <class T, unsigned Capacity>
void write_history(ByteWriter& out, Ring<T, Capacity>& before, const Ring<T, Capacity>& now) {
  const auto [fresh, replaced, kept] = continuation(before, now);
  for (const int count : {fresh, replaced, kept}) out.count(count, Capacity);
  for (int age = fresh - 1; age >= 0; --age) lay_out_entry(out, now[age]);
  if (fresh > 0 || kept != before.size()) before = now;
}

template <class T, unsigned Capacity>
void read_history(ByteReader& in, Ring<T, Capacity>& history) {
  Continuation change;
  in.count(change.fresh, Capacity);
  in.count(change.replaced, std::min(history.size(), 1));
  in.count(change.kept, history.size() - change.replaced);
  if (change.fresh == 0 && change.kept == history.size()) return;
  const Ring<T, Capacity> before = history;
  history.clear();
  for (int age = change.kept - 1; age >= 0; --age) history.push(before[change.replaced + age]);
  for (int i = 0; i < change.fresh; ++i) {
    T entry{};
    lay_out_entry(in, entry);
    history.push(entry);
  }
}

bool is_sound(const Actor& actor, double time) {
  bool sound = check(actor.body) && within(actor.full_height, 0, tallest_body);
  if (actor.present)
    sound = sound && !actor.recent.empty() && !actor.trail.empty() && actor.full_height >= actor.body.height;
  for (int age = 0; age < actor.recent.size(); ++age) {
    const Footing& footing = actor.recent[age];
    sound = sound && within(footing.time, -longest_step, time) && is_place(to_plain(footing.feet)) &&
            within(footing.yaw, -2 * pi, 2 * pi);
    time = footing.time;
  }
  // A chest is above the feet, which may be at the very edge of space.
  for (int age = 0; age < actor.trail.size(); ++age) sound = sound && is_place(to_plain(actor.trail[age] / 2.0));
  return sound;
}

bool is_turn(const glm::dmat3& matrix) {
  const glm::dmat3 excess = matrix * transpose(matrix) - glm::dmat3(1);
  return length(excess[0]) + length(excess[1]) + length(excess[2]) < 1e-3;
}

}  // namespace

void StageLog::lay_out(auto& io, Either<Bridge> auto& bridge) {
  for (int column = 0; column < 3; ++column) lay_out_point(io, bridge.turn_[column]);
  for (int column = 0; column < 3; ++column) lay_out_point(io, bridge.camera_[column]);
  lay_out_point(io, bridge.origin_);
  lay_out_point(io, bridge.shifted_);
  io(bridge.units_, bridge.mirrored_);
}

void StageLog::write(ByteWriter& out, const Roster& roster) {
  out(roster.time, roster.last_step);
  out.if_changed(bridge_, [&] { lay_out(out, roster.bridge); });
  out(static_cast<std::uint32_t>(roster.actors.size()));
  actors_.resize(roster.actors.size());
  for (std::size_t i = 0; i < actors_.size(); ++i) {
    const Actor& actor = roster.actors[i];
    Remembered& last = actors_[i];
    out.if_changed(last.identity, [&] { lay_out_identity(out, actor); });
    out.if_changed(last.body, [&] { out(actor.body, actor.full_height); });
    write_history(out, last.recent, actor.recent);
    write_history(out, last.trail, actor.trail);
  }
}

void StageLog::read(ByteReader& in, Bridge& bridge) {
  lay_out(in, bridge);
  bridge.settle();
  in.require(is_turn(bridge.turn_) && is_turn(bridge.camera_) && within(bridge.units_, 1e-6, 1e6) &&
             std::isfinite(length(bridge.origin_) + length(bridge.shifted_)));
}

void StageLog::read(ByteReader& in, Roster& roster) {
  in(roster.time, roster.last_step);
  in.require(within(roster.time, 0, latest_time) && within(roster.last_step, 0, longest_step));
  if (in.next<bool>()) read(in, roster.bridge);
  const auto count = in.next<std::uint32_t>();
  if (count < roster.actors.size()) roster.actors.resize(count), roster.spots.resize(count);
  for (std::size_t i = 0; i < count && !in.damaged(); ++i) {
    const bool is_new = i == roster.actors.size();
    Actor& actor = is_new ? roster.actors.emplace_back() : roster.actors[i];
    const bool has_identity = in.next<bool>();
    if (has_identity) lay_out_identity(in, actor);
    const bool has_body = in.next<bool>();
    if (has_body) in(actor.body, actor.full_height);
    actor.scale = scale_of(actor.body, actor.full_height);
    roster.note_spot(i);
    read_history(in, actor.recent);
    read_history(in, actor.trail);
    in.require((!is_new || (has_identity && has_body)) && is_sound(actor, roster.time));
  }
}

}  // namespace auteur
