#include <cstring>

#include "capi/handles.hpp"
#include "geometry/refusal.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"

using namespace auteur;
using namespace auteur::capi;

namespace {

auteur_motion c_motion(const Motion& motion) {
  return {sizeof(auteur_motion),
          motion.avoid_obstacles,
          static_cast<std::int32_t>(motion.controller),
          0,
          motion.max_speed,
          motion.max_acceleration,
          motion.max_turn_rate,
          motion.settle_time,
          motion.cut_below,
          motion.cut_after,
          motion.handheld};
}

Motion motion_of(const auteur_motion& in) {
  return {in.max_speed,
          in.max_acceleration,
          in.max_turn_rate,
          in.settle_time,
          in.cut_below,
          in.cut_after,
          in.avoid_obstacles != 0,
          in.handheld,
          static_cast<Controller>(in.controller)};
}

auteur_shot_def c_def(const Shot& shot) {
  return {sizeof(auteur_shot_def),
          shot.id,
          static_cast<std::int32_t>(shot.opening),
          static_cast<std::int32_t>(shot.side),
          shot.steer.has_value(),
          shot.confines.has_value(),
          shot.time_scale,
          shot.roll,
          to_c(shot.steer.value_or(Pose{})),
          to_c(shot.confines.value_or(Box{})),
          static_cast<std::int32_t>(shot.curve),
          shot.look_at,
          static_cast<std::int32_t>(shot.transition),
          shot.focus.has_value(),
          shot.transition_time,
          to_c(shot.focus.value_or(Vec3{}))};
}

auteur_subject c_subject(const Subject& subject) {
  return {sizeof(auteur_subject),
          0,
          packed(subject.actor),
          subject.bottom,
          subject.point.has_value(),
          subject.front.has_value(),
          to_c(subject.point.value_or(Vec3{})),
          to_c(subject.front.value_or(Vec3{}))};
}

auteur_goal c_goal(const Goal& goal) {
  auteur_goal out{.size = sizeof out,
                  .kind = static_cast<std::int32_t>(goal.want.index()),
                  .subject = goal.subject,
                  .weight = goal.weight};
  if (const auto* visibility = std::get_if<Visibility>(&goal.want)) out.share = visibility->share;
  if (const auto* size = std::get_if<Size>(&goal.want)) out.share = size->share;
  if (const auto* region = std::get_if<Region>(&goal.want)) out.box = to_c(region->box);
  if (const auto* vantage = std::get_if<Vantage>(&goal.want)) {
    out.bearing = to_c(vantage->bearing);
    out.elevation = to_c(vantage->elevation);
    out.from = static_cast<std::int32_t>(vantage->from);
  }
  if (const auto* screen = std::get_if<ScreenPosition>(&goal.want)) {
    out.x = to_c(screen->x);
    out.y = to_c(screen->y);
    out.look_room = screen->look_room;
  }
  return out;
}

Goal goal_of(const auteur_goal& in) {
  const std::array<decltype(Goal::want), 5> wants{
      Visibility{in.share}, Size{in.share},
      Vantage{from_c(in.bearing), from_c(in.elevation), static_cast<Vantage::From>(in.from)},
      ScreenPosition{from_c(in.x), from_c(in.y), in.look_room}, Region{from_c(in.box)}};
  return {wants[in.kind], in.subject, in.weight};
}

template <std::size_t Size>
Label label_of(const char (&text)[Size]) {  // NOLINT(modernize-avoid-c-arrays)
  return Label(std::string_view(text, std::ranges::find(text, '\0') - text));
}

Status read_reason(const auteur_reason& in, Reason& why) {
  why = {static_cast<Prompt>(in.prompt), id_of<EventId>(in.event), actor_of(in.subject), label_of(in.shot),
         in.motivation};
  bool known = is_choice(in.prompt, AUTEUR_PROMPT_PIN);
  for (std::size_t i = 0; i < why.runners_up.size(); ++i) {
    const auteur_runner_up& other = in.runners_up[i];
    why.runners_up[i] = {label_of(other.shot), other.motivation, static_cast<Reason::Fate>(other.fate)};
    known = known && is_choice(other.fate, AUTEUR_FATE_JUMP_CUT);
  }
  return known ? Status{} : bad_value("a reason's prompt and fates must be AUTEUR_PROMPT_ and AUTEUR_FATE_ constants");
}

/// Keeps an edit only if the shot is sound after it, subjects aside, so that a bad value is refused where it is given.
template <class Def, class Edit>
auteur_status edit_shot(auteur_director* shot, const Def* def, Edit edit) {
  const auto attempt = [&](ShotDirector& director, const Def& in) {
    Shot edited = director.shot;
    Status status = edit(edited, in);
    if (status) status = check_draft(edited);
    if (status) director.shot = edited;
    return status;
  };
  return as<ShotDirector>(shot, attempt, def);
}

template <class Get, class... T>
auteur_status read_shot(const auteur_director* director, Get get, T*... outputs) {
  if (director == nullptr) return null_pointer;
  const Shot* shot = shot_of(*director);
  return shot != nullptr ? with(get, shot, outputs...) : no_shot_yet;
}

}  // namespace

auteur_mount capi::c_mount(const Mount& mount) {
  return {sizeof(auteur_mount),
          static_cast<std::int32_t>(mount.kind),
          to_c(mount.place),
          to_c(mount.velocity),
          mount.moment,
          mount.start,
          mount.end,
          mount.zooms,
          mount.rotation.has_value(),
          std::bit_cast<auteur_quat>(mount.rotation.value_or(Quat{}))};
}

auteur_reason capi::c_reason(const Reason& why) {
  auteur_reason out{.size = sizeof out,
                    .prompt = static_cast<std::int32_t>(why.prompt),
                    .event = packed(why.event),
                    .subject = packed(why.subject),
                    .motivation = why.motivation};
  static_assert(sizeof out.shot > Label::max_size);
  std::ranges::copy(why.shot.text(), out.shot);
  for (std::size_t i = 0; i < why.runners_up.size(); ++i) {
    const Reason::RunnerUp& other = why.runners_up[i];
    out.runners_up[i] = {.motivation = other.motivation, .fate = static_cast<std::int32_t>(other.fate)};
    std::ranges::copy(other.shot.text(), out.runners_up[i].shot);
  }
  return out;
}

Status ShotDirector::set_aspect(double aspect) { return reshape(shot.lens, aspect); }

Status ShotDirector::set_style(const Style& style) {
  restyle(shot.lens, styled_lens, style.lens);
  shot.motion = style.motion;
  return {};
}

Status ShotDirector::set_lens(const Lens& lens) {
  const Status status = check(lens);
  if (status) shot.lens = lens;
  return status;
}

const Shot* capi::shot_of(const auteur_director& director) {
  const auto* own = std::get_if<ShotDirector>(&director.kind);
  return own != nullptr ? &own->shot : director.last_shot;
}

auteur_status auteur_subject_default(auteur_subject* subject, size_t size) {
  return fill_default(subject, size, c_subject({}));
}

auteur_status auteur_goal_default(auteur_goal* goal, size_t size) { return fill_default(goal, size, c_goal({})); }

auteur_status auteur_motion_default(auteur_motion* motion, size_t size) {
  return fill_default(motion, size, c_motion({}));
}

auteur_status auteur_shot_def_default(auteur_shot_def* def, size_t size) { return fill_default(def, size, c_def({})); }

auteur_status auteur_mount_default(auteur_mount* mount, size_t size) { return fill_default(mount, size, c_mount({})); }

auteur_status auteur_reason_default(auteur_reason* reason, size_t size) {
  return fill_default(reason, size, c_reason({}));
}

auteur_status auteur_shot_create(const auteur_style* style, auteur_director** shot) {
  return create_director<ShotDirector>(shot, style_or_default(style));
}

auteur_status auteur_shot_set_def(auteur_director* shot, const auteur_shot_def* def) {
  return edit_shot(shot, def, [](Shot& edited, const auteur_shot_def& given_def) {
    const auteur_shot_def in = widened(given_def, c_def(edited));
    edited.id = in.id;
    edited.opening = static_cast<Opening>(in.opening);
    edited.side = static_cast<Side>(in.side);
    edited.time_scale = in.time_scale;
    edited.roll = in.roll;
    edited.steer = given(in.has_steer, in.steer);
    edited.confines = given(in.has_confines, in.confines);
    edited.curve = static_cast<BlendCurve>(in.curve);
    edited.look_at = in.look_at;
    edited.transition = static_cast<Transition>(in.transition);
    edited.transition_time = in.transition_time;
    edited.focus = given(in.has_focus, in.focus);
    if (edited.confines) edited.convex_confines = {};
    if (edited.steer) edited.mount.reset();
    return Status{};
  });
}

auteur_status auteur_shot_set_lens(auteur_director* shot, const auteur_lens* lens) {
  return as<ShotDirector>(
      shot, [](ShotDirector& own, const auteur_lens& in) { return own.set_lens(from_c(in)); }, lens);
}

auteur_status auteur_shot_set_motion(auteur_director* shot, const auteur_motion* motion) {
  return edit_shot(shot, motion, [](Shot& edited, const auteur_motion& in) {
    edited.motion = motion_of(in);
    return Status{};
  });
}

auteur_status auteur_shot_set_reason(auteur_director* shot, const auteur_reason* reason) {
  return edit_shot(shot, reason, [](Shot& edited, const auteur_reason& in) { return read_reason(in, edited.why); });
}

auteur_status auteur_shot_set_convex_confines(auteur_director* shot, const auteur_convex* shape) {
  Convex confines;
  const auteur_status status = read_convex(shape, confines);
  if (status.code != AUTEUR_OK) return status;
  return edit_shot(shot, &confines, [](Shot& edited, const Convex& in) {
    edited.convex_confines = in;
    if (!in.empty()) edited.confines.reset();
    return Status{};
  });
}

auteur_status auteur_shot_set_mount(auteur_director* shot, const auteur_mount* mount) {
  if (mount == nullptr) return as<ShotDirector>(shot, [](ShotDirector& director) { director.shot.mount.reset(); });
  return edit_shot(shot, mount, [](Shot& edited, const auteur_mount& in) {
    edited.mount = {static_cast<Mount::Kind>(in.kind),
                    from_c(in.place),
                    from_c(in.velocity),
                    in.moment,
                    in.start,
                    in.end,
                    in.zooms != 0};
    if (in.has_rotation != 0) edited.mount->rotation = std::bit_cast<Quat>(in.rotation);
    return Status{};
  });
}

auteur_status auteur_shot_add_subject(auteur_director* shot, const auteur_subject* subject) {
  return edit_shot(shot, subject, [](Shot& edited, const auteur_subject& in) { return edited.add(from_c(in)); });
}

auteur_status auteur_shot_add_goal(auteur_director* shot, const auteur_goal* goal) {
  return edit_shot(shot, goal, [](Shot& edited, const auteur_goal& in) {
    return is_choice(in.kind, AUTEUR_GOAL_REGION) ? edited.add(goal_of(in))
                                                  : bad_value("a goal's kind must be an AUTEUR_GOAL_ constant");
  });
}

auteur_status auteur_shot_clear(auteur_director* shot) {
  return as<ShotDirector>(shot, [](ShotDirector& director) {
    director.shot.subject_count = director.shot.goal_count = director.shot.look_at = 0;
  });
}

auteur_status auteur_shot_compose(auteur_director* shot, const auteur_stage* stage, const char* sentence, char* error,
                                  size_t capacity) {
  const auto compose = [&](ShotDirector& director, const Stage& on, char) {
    return read_text(sentence, std::strlen(sentence), error, capacity, [&](std::string_view text, std::string& cause) {
      return compose_shot(text, on, director.shot, cause);
    });
  };
  return as<ShotDirector>(shot, compose, stage, sentence);
}

auteur_status auteur_shot_copy_from(auteur_director* shot, const auteur_director* source) {
  return as<ShotDirector>(
      shot, [&](ShotDirector& director) { return read_shot(source, [&](const Shot& from) { director.shot = from; }); });
}

auteur_status auteur_shot_get_def(const auteur_director* shot, auteur_shot_def* def) {
  return read_shot(shot, [](const Shot& from, auteur_shot_def& out) { fill(&out, out.size, c_def(from)); }, def);
}

auteur_status auteur_shot_get_lens(const auteur_director* shot, auteur_lens* lens) {
  return read_shot(shot, [](const Shot& from, auteur_lens& out) { fill(&out, out.size, to_c(from.lens)); }, lens);
}

auteur_status auteur_shot_get_motion(const auteur_director* shot, auteur_motion* motion) {
  return read_shot(shot, [](const Shot& from, auteur_motion& out) { out = c_motion(from.motion); }, motion);
}

auteur_status auteur_shot_get_reason(const auteur_director* shot, auteur_reason* reason) {
  return read_shot(shot, [](const Shot& from, auteur_reason& out) { out = c_reason(from.why); }, reason);
}

auteur_status auteur_shot_get_convex_confines(const auteur_director* shot, auteur_bool* found, auteur_convex* shape) {
  const auto get = [](const Shot& from, auteur_bool& exists, auteur_convex& out) {
    exists = !from.convex_confines.empty();
    if (exists != 0) out = c_convex(from.convex_confines);
  };
  return read_shot(shot, get, found, shape);
}

auteur_status auteur_shot_get_mount(const auteur_director* shot, auteur_bool* found, auteur_mount* mount) {
  const auto get = [](const Shot& from, auteur_bool& exists, auteur_mount& out) {
    give(from.mount, exists, out, c_mount);
  };
  return read_shot(shot, get, found, mount);
}

auteur_status auteur_shot_get_counts(const auteur_director* shot, int32_t* subjects, int32_t* goals) {
  const auto get = [](const Shot& from, int32_t& subject_count, int32_t& goal_count) {
    subject_count = from.subject_count;
    goal_count = from.goal_count;
  };
  return read_shot(shot, get, subjects, goals);
}

auteur_status auteur_shot_get_subject_count(const auteur_director* shot, int32_t* count) {
  return read_shot(shot, [](const Shot& from, int32_t& out) { out = from.subject_count; }, count);
}

auteur_status auteur_shot_get_goal_count(const auteur_director* shot, int32_t* count) {
  return read_shot(shot, [](const Shot& from, int32_t& out) { out = from.goal_count; }, count);
}

auteur_status auteur_shot_get_subject(const auteur_director* shot, int32_t index, auteur_subject* subject) {
  const auto get = [&](const Shot& from, auteur_subject& out) {
    if (!is_choice(index, from.subject_count - 1)) return refuse("the shot has no subject of that index");
    fill(&out, out.size, c_subject(from.subjects[index]));
    return ok;
  };
  return read_shot(shot, get, subject);
}

auteur_status auteur_shot_get_goal(const auteur_director* shot, int32_t index, auteur_goal* goal) {
  const auto get = [&](const Shot& from, auteur_goal& out) {
    if (!is_choice(index, from.goal_count - 1)) return refuse("the shot has no goal of that index");
    out = c_goal(from.goals[index]);
    return ok;
  };
  return read_shot(shot, get, goal);
}
