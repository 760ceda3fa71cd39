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

Body body_of(const auteur_body& told) {
  const auteur_body body = widened(told, auteur_body{});
  return {from_c(body.feet),
          body.yaw,
          body.height,
          body.radius,
          given(body.has_head, body.head),
          static_cast<BodyKind>(body.kind),
          body.pitch,
          body.roll,
          from_c(body.length),
          from_c(body.head_size),
          from_c(body.head_yaw)};
}

/// The first constant of these enums leaves the choice to the style.
template <class Enum>
std::optional<Enum> unless_of_style(std::int32_t value) {
  return value == 0 ? std::nullopt : std::optional(static_cast<Enum>(value - 1));
}

template <class Use>
Status use_event(const auteur_event& told, Use use) {
  const auteur_event from = widened(told, auteur_event{.anchor = ""});
  if (from.action == nullptr || from.anchor == nullptr) return bad_value("an event's action or anchor is null");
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
               from_c(from.might), from_c(from.involvement), from_c(from.agitation), from_c(from.excitement)},
              from.anchor,
              given(from.has_point, from.point),
              given(from.has_direction, from.direction)};
  for (int i = 0; i < from.target_count; ++i) event.targets.push_back(actor_of(from.targets[i]));
  return use(event);
}

template <class Enum>
std::int32_t or_of_style(const std::optional<Enum>& value) {
  return value ? static_cast<std::int32_t>(*value) + 1 : 0;
}

auteur_event c_event(const Event& event) {
  const Manner& manner = event.manner;
  auteur_event out{sizeof out,
                   static_cast<std::int32_t>(event.targets.size()),
                   packed(event.subject),
                   {},
                   event.start,
                   event.end,
                   event.importance,
                   or_of_style(manner.scenery),
                   or_of_style(manner.kind),
                   to_c(manner.closeness),
                   to_c(manner.might),
                   to_c(manner.involvement),
                   to_c(manner.agitation),
                   to_c(manner.excitement),
                   event.action.c_str(),
                   to_c(event.point.value_or(Vec3{})),
                   to_c(event.direction.value_or(Vec3{})),
                   event.point.has_value(),
                   event.direction.has_value(),
                   event.anchor.c_str()};
  std::ranges::transform(event.targets, std::begin(out.targets), packed<ActorId>);
  return out;
}

auteur_actor_history c_history(const ActorHistory& history) {
  return {sizeof(auteur_actor_history),
          0,
          to_c(history.velocity),
          history.full_height,
          history.entrances,
          history.teleports,
          history.scale};
}

Status check_actor(const Stage& stage, auteur_actor_id actor) {
  return stage.contains(actor_of(actor)) ? Status{} : stale_id(no_such_actor);
}

}  // namespace

auteur_body capi::c_body(const Body& body) {
  return {sizeof(auteur_body),
          body.head.has_value(),
          to_c(body.feet),
          body.yaw,
          body.height,
          body.radius,
          to_c(body.head.value_or(Vec3{})),
          static_cast<std::int32_t>(body.kind),
          0,
          body.pitch,
          body.roll,
          to_c(body.length),
          to_c(body.head_size),
          to_c(body.head_yaw)};
}

auteur_status auteur_axes_default(auteur_axes* axes, size_t size) { return fill_default(axes, size, c_axes({})); }

auteur_status auteur_axes_preset(int32_t preset, auteur_axes* axes) {
  constexpr std::array presets{Axes{}, Axes::unity(), Axes::unreal(), Axes::godot(), Axes::blender()};
  if (!is_choice(preset, AUTEUR_AXES_BLENDER)) return refuse("the preset must be an AUTEUR_AXES_ constant");
  return with([&](auteur_axes& out) { out = c_axes(presets[preset]); }, axes);
}

auteur_status auteur_body_default(auteur_body* body, size_t size) { return fill_default(body, size, c_body({})); }

auteur_status auteur_body_turned(const auteur_body* body, const auteur_quat* rotation, const auteur_axes* axes,
                                 auteur_body* turned) {
  const auto turn = [](const auteur_body& in, const auteur_quat& by, const auteur_axes& of, auteur_body& out) {
    Body copy = body_of(in);
    const Status status = copy.set_rotation(std::bit_cast<Quat>(by), axes_of(of));
    if (status) fill(&out, out.size, c_body(copy));
    return status;
  };
  const auteur_axes usual = c_axes({});
  return with(turn, body, rotation, axes != nullptr ? axes : &usual, turned);
}

auteur_status auteur_actor_history_default(auteur_actor_history* history, size_t size) {
  return fill_default(history, size, c_history({}));
}

auteur_status auteur_event_default(auteur_event* event, size_t size) {
  const Event usual;
  return fill_default(
      event, size,
      {.size = sizeof *event, .end = usual.end, .importance = usual.importance, .action = "", .anchor = ""});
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

auteur_status auteur_stage_set_anchor(auteur_stage* stage, auteur_actor_id actor, const char* name,
                                      const auteur_vec3* place) {
  const auto set = [&](Stage& on, char, const auteur_vec3& at) {
    return on.set_anchor(actor_of(actor), name, from_c(at));
  };
  return with(set, stage, name, place);
}

auteur_status auteur_stage_anchor(const auteur_stage* stage, auteur_actor_id actor, const char* name,
                                  auteur_bool* found, auteur_vec3* place) {
  const auto get = [&](const Stage& on, char, auteur_bool& exists, auteur_vec3& out) {
    const Status status = check_actor(on, actor);
    if (status) give(on.anchor(actor_of(actor), name), exists, out, [](const Vec3& at) { return to_c(at); });
    return status;
  };
  return with(get, stage, name, found, place);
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
    if (status) give(on.body(actor_of(actor)), is_present, out, c_body);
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

auteur_status auteur_stage_last_step(const auteur_stage* stage, double* seconds) {
  return with([](const Stage& on, double& out) { out = on.last_step(); }, stage, seconds);
}

auteur_status auteur_stage_axes(const auteur_stage* stage, auteur_axes* axes) {
  return with([](const Stage& on, auteur_axes& out) { out = c_axes(on.axes()); }, stage, axes);
}

auteur_status auteur_stage_origin_shift(const auteur_stage* stage, auteur_vec3* shift) {
  return with([](const Stage& on, auteur_vec3& out) { out = to_c(on.origin_shift()); }, stage, shift);
}

auteur_status auteur_stage_contains(const auteur_stage* stage, auteur_actor_id actor, auteur_bool* contains) {
  return with([&](const Stage& on, auteur_bool& out) { out = on.contains(actor_of(actor)); }, stage, contains);
}

auteur_status auteur_stage_next_actor(const auteur_stage* stage, auteur_actor_id after, auteur_actor_id* actor) {
  const auto step = [&](const Stage& on, auteur_actor_id& out) {
    out = packed(on.next_actor(id_if_any<ActorId>(after)).value_or(ActorId{}));
  };
  return with(step, stage, actor);
}

auteur_status auteur_stage_body_at(const auteur_stage* stage, auteur_actor_id actor, double time, auteur_bool* present,
                                   auteur_body* body) {
  const auto get = [&](const Stage& on, auteur_bool& is_present, auteur_body& out) {
    const Status status = std::isfinite(time) ? check_actor(on, actor) : bad_value("the time must be finite");
    if (status) give(on.body_at(actor_of(actor), time), is_present, out, c_body);
    return status;
  };
  return with(get, stage, present, body);
}

auteur_status auteur_stage_history(const auteur_stage* stage, auteur_actor_id actor, auteur_bool* present,
                                   auteur_actor_history* history) {
  const auto get = [&](const Stage& on, auteur_bool& is_present, auteur_actor_history& out) {
    const Status status = check_actor(on, actor);
    if (status) give(on.history(actor_of(actor)), is_present, out, c_history);
    return status;
  };
  return with(get, stage, present, history);
}

auteur_status auteur_stage_next_event(const auteur_stage* stage, auteur_event_id after, auteur_event_id* id) {
  const auto step = [&](const Stage& on, auteur_event_id& out) {
    out = packed(on.next_event(id_if_any<EventId>(after)).value_or(EventId{}));
  };
  return with(step, stage, id);
}

auteur_status auteur_stage_event(const auteur_stage* stage, auteur_event_id id, auteur_bool* found,
                                 auteur_event* event) {
  const auto get = [&](const Stage& on, auteur_bool& exists, auteur_event& out) {
    const Event* known = on.event(id_of<EventId>(id));
    exists = known != nullptr;
    if (known != nullptr) fill(&out, out.size, c_event(*known));
  };
  return with(get, stage, found, event);
}
