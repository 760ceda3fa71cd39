// The built-in directors.
#include <algorithm>

#include "expose.hpp"

namespace auteur::python {
namespace {

template <class Kind, class Knowledge>
Shared<Kind> over(const std::shared_ptr<Seat>& base, const Knowledge& knowledge) {
  Shared<Kind> made = box<Kind>(*base, knowledge);
  made->members.push_back({base});
  return made;
}

HintId add_hint(HintsDirector& hints, const Stage& stage, const Hint& hint) {
  return added<HintId>([&](HintId* id) { return hints.add(stage, hint, id); });
}

Bytes save(const AdaptiveDirector& adaptive) { return {adaptive.save()}; }

void restore(AdaptiveDirector& adaptive, std::string_view bytes) {
  std::string error;
  const Status status = adaptive.restore(bytes, error);
  require(status, error);
}

auto find_member(Seat& switcher, std::uint64_t tag) {
  switcher.require_writable();
  return std::ranges::find(switcher.members, tag, &Seat::Member::tag);
}

Seat& member_of(Seat& switcher, std::uint64_t tag) {
  const auto found = find_member(switcher, tag);
  if (found == switcher.members.end()) raise("BadValueError", "the director was not added to this switcher");
  return *found->seat;
}

void add_member(const Shared<Switcher>& switcher, std::uint64_t tag, const std::shared_ptr<Seat>& seat, int priority,
                double blend) {
  if (find_member(*switcher, tag) != switcher->members.end()) raise("BadValueError", "the director was already added");
  if (seat->reaches(*switcher)) raise("BadValueError", "a switcher cannot hold itself, even through other directors");
  require(switcher->value.add(*seat, priority, blend));
  switcher->members.push_back({seat, tag});
}

void remove_member(const Shared<Switcher>& switcher, std::uint64_t tag) {
  require(switcher->value.remove(member_of(*switcher, tag)));
  switcher->members.erase(find_member(*switcher, tag));
}

Status set_priority(const Shared<Switcher>& switcher, std::uint64_t tag, int priority) {
  return switcher->value.set_priority(member_of(*switcher, tag), priority);
}

Status set_blend(const Shared<Switcher>& switcher, std::uint64_t tag, double blend) {
  return switcher->value.set_blend(member_of(*switcher, tag), blend);
}

std::uint64_t on_air(const Shared<Switcher>& switcher) {
  for (const auto& [seat, tag] : switcher->members) {
    if (seat.get() == switcher->value.on_air()) return tag;
  }
  return 0;
}

void expose_rigs(Exports& expose) {
  expose("follow", box<FollowDirector, const ActorId&, const Style&>);
  expose("follow_add_companion", &FollowDirector::add_companion);
  expose("follow_remove_companion", &FollowDirector::remove_companion);
  expose("follow_set_lens", &FollowDirector::set_lens);

  expose("assist", box<AssistDirector, const ActorId&, const Style&>);
  expose("assist_steer", &AssistDirector::steer);
  expose("assist_set_lens", &AssistDirector::set_lens);
  expose("assist_cut", &AssistDirector::cut);

  expose("orbit", box<OrbitDirector, const ActorId&, const Style&>);
  expose("orbit_set_lens", &OrbitDirector::set_lens);
  expose("orbit_set_shoulder", &OrbitDirector::set_shoulder);
  expose("orbit_set_first_person", &OrbitDirector::set_first_person);
  expose("orbit_lock_on", &OrbitDirector::lock_on);
  expose("orbit_release", &OrbitDirector::release);
  expose("orbit_yaw", &OrbitDirector::yaw);
  expose("orbit_pitch", &OrbitDirector::pitch);
  expose("orbit_distance", &OrbitDirector::distance);
  expose("orbit_set_yaw", &OrbitDirector::set_yaw);
  expose("orbit_set_pitch", &OrbitDirector::set_pitch);
  expose("orbit_set_distance", &OrbitDirector::set_distance);

  expose("dolly", box<DollyDirector, const ActorId&, const Style&>);
  expose("dolly_lock_off", &DollyDirector::lock_off);
  expose("dolly_stand", &DollyDirector::stand);
  expose("dolly_lay_rail", &DollyDirector::lay_rail);
  expose("dolly_set_mark", &DollyDirector::set_mark);
  expose("dolly_set_member", &DollyDirector::set_member);
  expose("dolly_remove_member", &DollyDirector::remove_member);
  expose("dolly_set_confines", &DollyDirector::set_confines);
  expose("dolly_set_roll", &DollyDirector::set_roll);
  expose("dolly_set_lens", &DollyDirector::set_lens);
}

}  // namespace

void expose_directors(Exports& expose) {
  expose_rigs(expose);
  expose("live", box<LiveDirector, const Style&, const std::uint64_t&>);

  expose("hints", over<HintsDirector, Style>);
  expose("hints_add", add_hint);
  expose("hints_revise", &HintsDirector::revise);
  expose("hints_move", &HintsDirector::move);
  expose("hints_remove", &HintsDirector::remove);
  expose("hints_showing", &HintsDirector::showing);
  expose("hints_lean", &HintsDirector::lean);

  expose("adaptive", over<AdaptiveDirector, PlayerModel>);
  expose("adaptive_set_strength", &AdaptiveDirector::set_strength);
  expose("adaptive_set_kind", &AdaptiveDirector::set_kind);
  expose("adaptive_enter", &AdaptiveDirector::enter);
  expose("adaptive_count", &AdaptiveDirector::count);
  expose("adaptive_behaviour", &AdaptiveDirector::behaviour);
  expose("adaptive_trust", &AdaptiveDirector::trust);
  expose("adaptive_save", save);
  expose("adaptive_restore", restore);

  expose("switcher", box<Switcher>);
  expose("switcher_add", add_member);
  expose("switcher_remove", remove_member);
  expose("switcher_set_priority", set_priority);
  expose("switcher_set_blend", set_blend);
  expose("switcher_on_air", on_air);
}

}  // namespace auteur::python
