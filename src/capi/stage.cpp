#include "capi/handles.hpp"
#include "geometry/refusal.hpp"
#include "stage/roster.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

auteur_axes c_axes(const Axes& axes) {
  return {sizeof(auteur_axes),  axes.left_handed,          to_c(axes.up),       to_c(axes.forward),
          axes.units_per_metre, to_c(axes.camera_forward), to_c(axes.camera_up)};
}

Axes axes_of(const auteur_axes& axes) {
  return {from_c(axes.up),      from_c(axes.forward),        axes.left_handed != 0,
          axes.units_per_metre, from_c(axes.camera_forward), from_c(axes.camera_up)};
}

auteur_body c_body(const Body& body) {
  return {sizeof(auteur_body), body.head.has_value(),           to_c(body.feet), body.yaw, body.height,
          body.radius,         to_c(body.head.value_or(Vec3{}))};
}

Body body_of(const auteur_body& body) {
  return {from_c(body.feet), body.yaw, body.height, body.radius, given(body.has_head, body.head)};
}

/// The first constant of these enums leaves the choice to the style.
template <class Enum>
std::optional<Enum> unless_of_style(std::int32_t value) {
  return value == 0 ? std::nullopt : std::optional(static_cast<Enum>(value - 1));
}

template <class Use>
Status use_event(const auteur_event& from, Use use) {
  if (from.action == nullptr) return bad_value("an event's action is null");
  if (!is_choice(from.target_count, AUTEUR_MAX_TARGETS)) return bad_value("an event has from 0 to 7 targets");
  if (!is_choice(from.scenery, AUTEUR_SCENERY_BOTH) || !is_choice(from.kind, AUTEUR_ACTION_PREDICATE))
    return bad_value("an event's scenery and kind must be AUTEUR_SCENERY_ and AUTEUR_ACTION_ constants");
  Event event{from.action,
              actor_of(from.subject),
              {},
              from.start,
              from.end,
              from.importance,
              {unless_of_style<Scenery>(from.scenery), unless_of_style<ActionKind>(from.kind), from_c(from.closeness),
               from_c(from.might), from_c(from.involvement), from_c(from.agitation), from_c(from.excitement)}};
  for (int i = 0; i < from.target_count; ++i) event.targets.push_back(actor_of(from.targets[i]));
  return use(event);
}

Status check_actor(const Stage& stage, auteur_actor_id actor) {
  return Roster::of(stage).find(actor_of(actor)) != nullptr ? Status{} : stale_id(no_such_actor);
}

}  // namespace

auteur_status auteur_axes_default(auteur_axes* axes, size_t size) { return fill_default(axes, size, c_axes({})); }

auteur_status auteur_axes_preset(int32_t preset, auteur_axes* axes) {
  constexpr std::array presets{Axes{}, Axes::unity(), Axes::unreal(), Axes::godot(), Axes::blender()};
  if (!is_choice(preset, AUTEUR_AXES_BLENDER)) return refuse("the preset must be an AUTEUR_AXES_ constant");
  return with([&](auteur_axes& out) { out = c_axes(presets[preset]); }, axes);
}

auteur_status auteur_body_default(auteur_body* body, size_t size) { return fill_default(body, size, c_body({})); }

auteur_status auteur_event_default(auteur_event* event, size_t size) {
  const Event usual;
  return fill_default(event, size,
                      {.size = sizeof *event, .end = usual.end, .importance = usual.importance, .action = ""});
}

auteur_status auteur_stage_create(auteur_stage** stage) { return create(stage); }

void auteur_stage_destroy(auteur_stage* stage) { delete stage; }

auteur_status auteur_stage_add(auteur_stage* stage, const char* name, auteur_actor_id* actor) {
  return with([&](Stage& on, auteur_actor_id& out) { out = packed(on.add(name != nullptr ? name : "")); }, stage,
              actor);
}

auteur_status auteur_stage_remove(auteur_stage* stage, auteur_actor_id actor) {
  return with([&](Stage& on) { return on.remove(actor_of(actor)); }, stage);
}

auteur_status auteur_stage_set_axes(auteur_stage* stage, const auteur_axes* axes, const auteur_vec3* pivot) {
  const Vec3 kept = pivot != nullptr ? from_c(*pivot) : Vec3{};
  return with([&](Stage& on, const auteur_axes& in) { return on.set_axes(axes_of(in), kept); }, stage, axes);
}

auteur_status auteur_stage_shift_origin(auteur_stage* stage, const auteur_vec3* offset) {
  return with([](Stage& on, const auteur_vec3& in) { return on.shift_origin(from_c(in)); }, stage, offset);
}

auteur_status auteur_stage_advance(auteur_stage* stage, double dt) {
  return with([&](Stage& on) { return on.advance(dt); }, stage);
}

auteur_status auteur_stage_place(auteur_stage* stage, auteur_actor_id actor, const auteur_body* body) {
  return with([&](Stage& on, const auteur_body& in) { return on.place(actor_of(actor), body_of(in)); }, stage, body);
}

auteur_status auteur_stage_teleport(auteur_stage* stage, auteur_actor_id actor, const auteur_body* body) {
  return with([&](Stage& on, const auteur_body& in) { return on.teleport(actor_of(actor), body_of(in)); }, stage, body);
}

auteur_status auteur_stage_withdraw(auteur_stage* stage, auteur_actor_id actor) {
  return with([&](Stage& on) { return on.withdraw(actor_of(actor)); }, stage);
}

auteur_status auteur_stage_announce(auteur_stage* stage, const auteur_event* event, auteur_event_id* id) {
  const auto announce = [&](Stage& on, const auteur_event& in) {
    EventId made;
    const Status status = use_event(in, [&](const Event& told) { return on.announce(told, &made); });
    if (status && id != nullptr) *id = packed(made);
    return status;
  };
  return with(announce, stage, event);
}

auteur_status auteur_stage_revise(auteur_stage* stage, auteur_event_id id, const auteur_event* event) {
  const auto revise = [&](Stage& on, const auteur_event& in) {
    return use_event(in, [&](const Event& told) { return on.revise(id_of<EventId>(id), told); });
  };
  return with(revise, stage, event);
}

auteur_status auteur_stage_conclude(auteur_stage* stage, auteur_event_id id) {
  return with([&](Stage& on) { return on.conclude(id_of<EventId>(id)); }, stage);
}

auteur_status auteur_stage_time(const auteur_stage* stage, double* time) {
  return with([](const Stage& on, double& out) { out = on.time(); }, stage, time);
}

auteur_status auteur_stage_body(const auteur_stage* stage, auteur_actor_id actor, int32_t* present, auteur_body* body) {
  const auto get = [&](const Stage& on, int32_t& is_present, auteur_body& out) {
    const Status status = check_actor(on, actor);
    const std::optional<Body> found = on.body(actor_of(actor));
    if (status) is_present = found.has_value();
    if (found) out = c_body(*found);
    return status;
  };
  return with(get, stage, present, body);
}

auteur_status auteur_stage_find(const auteur_stage* stage, const char* name, auteur_actor_id* actor) {
  const auto find = [&](const Stage& on, char, auteur_actor_id& out) {
    out = packed(on.find(name).value_or(ActorId{}));
  };
  return with(find, stage, name, actor);
}

auteur_status auteur_stage_name(const auteur_stage* stage, auteur_actor_id actor, const char** name) {
  const auto get = [&](const Stage& on, const char*& out) {
    const Status status = check_actor(on, actor);
    if (status) out = Roster::of(on).find(actor_of(actor))->name.c_str();
    return status;
  };
  return with(get, stage, name);
}
