#include "camera/guard.hpp"

namespace auteur {
namespace {

constexpr float least_room = 0.122F;  // m: the promised 0.12, and a little for rounding.
constexpr float standoff = 0.2F;      // m from a surface, where the guard chooses the place.
constexpr int step_queries = 2, stay_queries = 1, retreat_queries = 3;

class Warden {
 public:
  Warden(Probe& probe, const Passage& passage)
      : probe_(probe), passage_(passage), wanted_room_(std::max(passage.room, least_room)) {}

  // The wanted place, with the whole near plane if there is room for it.
  std::optional<Ruling> as_wanted() {
    const vec3& to = passage_.to;
    if (crosses(to)) return std::nullopt;
    if (!probe_.overlaps(to, wanted_room_)) return Ruling{to, wanted_room_};
    if (wanted_room_ > least_room && !probe_.overlaps(to, least_room)) return Ruling{to, least_room};
    return std::nullopt;
  }

  // The nearest place to the wanted one that a step can reach: along the surface in the way, or to one side of it.
  std::optional<Ruling> deflected() {
    const Probe::Reserve last_resorts(probe_, stay_queries + retreat_queries);
    const vec3 step = passage_.to - passage_.from;
    const float reach = length(step);
    if (reach < 1e-5F || probe_.left() < 1 + step_queries) return std::nullopt;
    const vec3 ahead = step / reach;
    if (const auto contact = probe_.raycast(passage_.from, ahead, reach + 8 * least_room, blocks_camera)) {
      const float height = (reach - contact->distance) * dot(ahead, contact->normal);
      const vec3 along = passage_.to + contact->normal * (1.05F * least_room - height);
      if (height < least_room && reachable(along)) return Ruling{along, least_room, Guard::deflected};
    }
    const vec3 side = unit_or(cross(ahead, up), vec3(1, 0, 0));
    const vec3 over = cross(side, ahead);
    for (const float share : {0.15F, 0.45F}) {
      for (const vec3& way : {side, -side, over, -over, -ahead}) {
        const vec3 beside = passage_.to + way * (share * std::min(reach, 1.F));
        if (reachable(beside)) return Ruling{beside, least_room, Guard::deflected};
      }
    }
    return std::nullopt;
  }

  std::optional<Ruling> staying() {
    if (probe_.overlaps(passage_.from, least_room)) return std::nullopt;
    return Ruling{passage_.from, least_room, Guard::deflected};
  }

  // A short step away from an obstacle that has struck the camera.
  std::optional<Ruling> nudged() {
    const Probe::Reserve last_resort(probe_, retreat_queries);
    const vec3 inward = unit_or(passage_.pivot.value_or(vec3(0)) - passage_.from, vec3(0, 0, 1));
    const vec3 side = unit_or(cross(inward, up), vec3(1, 0, 0));
    for (const float reach : {0.04F, 0.12F, 0.3F}) {
      for (const vec3& way : {inward, side, -side, up, -up, -inward}) {
        const vec3 beside = passage_.from + way * reach;
        if (reachable(beside)) return Ruling{beside, least_room, Guard::retreated};
      }
    }
    return std::nullopt;
  }

  // In along the arm from the pivot to `end`: by a step if one is found, and otherwise by a cut.
  std::optional<Ruling> shortened(const vec3& end, bool landing) {
    if (!passage_.pivot || probe_.left() < 2) return std::nullopt;
    const vec3& pivot = *passage_.pivot;
    const vec3 longest = probe_.boom(pivot, end - pivot, standoff) - pivot;
    std::optional<Ruling> by_cut;
    for (const float share : {1.F, 0.8F, 0.6F, 0.4F, 0.2F, 0.F}) {
      if (by_cut && share < 0.4F) break;
      const vec3 eye = pivot + longest * share;
      if (probe_.overlaps(eye, least_room)) continue;
      if (landing || !crosses(eye)) return Ruling{eye, least_room, Guard::retreated};
      if (!by_cut) by_cut = Ruling{eye, least_room, Guard::retreated, true};
    }
    return by_cut;
  }

 private:
  bool crosses(const vec3& to) { return to != passage_.from && probe_.blocked(passage_.from, to, blocks_camera); }
  bool reachable(const vec3& to) { return !probe_.overlaps(to, least_room) && !crosses(to); }

  Probe& probe_;
  const Passage& passage_;
  float wanted_room_;
};

}  // namespace

Ruling guard(Probe& probe, const Passage& passage) {
  constexpr float flick = 0.5F;  // m in one frame. A steered step that is longer cannot be made good by sliding.
  Warden warden(probe, passage);
  std::optional<Ruling> ruling;
  if (probe.left() > step_queries + stay_queries) ruling = warden.as_wanted();
  if (!ruling && passage.steered) {
    const Probe::Reserve last_resort(probe, stay_queries);
    ruling = warden.shortened(passage.to, false);
    if ((!ruling || ruling->cut) && distance(passage.from, passage.to) < flick) {
      if (const auto slid = warden.deflected()) ruling = slid;
    }
  }
  if (!ruling) ruling = warden.deflected();
  if (!ruling) ruling = warden.staying();
  if (!ruling) ruling = warden.nudged();
  if (!ruling) ruling = warden.shortened(passage.from, false);
  return ruling.value_or(Ruling{passage.from, least_room, Guard::unsafe});
}

Ruling guard_landing(Probe& probe, const Passage& passage, bool was_safe) {
  Passage from_pivot = passage;
  from_pivot.from = passage.pivot.value_or(passage.to);
  Warden warden(probe, from_pivot);
  std::optional<Ruling> ruling = warden.as_wanted();
  const bool can_pay = probe.left() > step_queries + 1 + retreat_queries;
  if (!ruling && was_safe && passage.steered && can_pay) ruling = Warden(probe, passage).as_wanted();
  if (!ruling) ruling = warden.shortened(passage.to, true);
  return ruling.value_or(Ruling{passage.to, least_room, Guard::unsafe});
}

}  // namespace auteur
