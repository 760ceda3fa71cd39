#include "grammar/sentence_composer.hpp"

#include "auteur/sentence.hpp"
#include "geometry/refusal.hpp"
#include "story/beat.hpp"

namespace auteur {
namespace {

using Verb = CameraMove::Verb;

// How far a move goes in a direction that its composition leaves open.
constexpr float sideways = to_radians(40.F), craning = to_radians(26.F), steepest = to_radians(60.F);
constexpr float widest_off_face = to_radians(60.F);  // A dolly to someone new comes round at least this far.

// Returns null unless somebody who is on stage plays the name.
const Actor* player_of(int name, const Casting& casting, const Roster& roster) {
  const Role* role = std::ranges::find(casting, name, &Role::name);
  return role == casting.end() ? nullptr : on_stage(roster, role->actor);
}

// Returns what a move keeps of the camera that it starts from, whose composition had `angle`.
Kept kept_by(const CameraMove& move, Angle angle, const View& view, const Actor& lead, bool same_lead) {
  const dvec3 eye = to_glm(view.pose.position);
  Kept kept;
  if (move.verb != Verb::zoom) kept.half = half_of(static_cast<float>(view.lens.fov_y));
  if (!move.travels()) return kept.eye = eye, kept;

  const dvec3 forward = forward_of(view.pose.rotation);
  const auto pitch = static_cast<float>(elevation_of(forward));
  const auto height_of = [](Angle each) { return each == Angle::level ? 0 : each == Angle::high ? 1 : -1; };
  const int rise = height_of(move.to.angle) - height_of(angle);
  if (move.verb == Verb::crane && rise * move.upward <= 0) {
    kept.pitch = std::clamp(pitch - craning * static_cast<float>(move.upward), -steepest, steepest);
  } else if (rise == 0 && same_lead && angle != Angle::low) {
    kept.pitch = pitch;
  }

  const auto toward = static_cast<float>(yaw_of(head_of(lead.body) - eye));
  if (same_lead) {
    kept.heading = toward + (move.follows ? 0 : sideways * static_cast<float>(move.rightward));
  } else if (move.rightward != 0) {
    kept.heading = static_cast<float>(yaw_of(forward));
  } else {
    const auto facing_it = static_cast<float>(lead.recent[0].yaw + pi);
    kept.heading = facing_it + std::clamp(wrap_angle(toward - facing_it), -widest_off_face, widest_off_face);
  }
  return kept;
}

}  // namespace

Status SentenceComposer::compose(const Sentence& sentence, const Casting& casting, const Stage& stage, Shot& shot,
                                 const Circumstances& circumstances) {
  const auto is_lacking = [&](const Role& role) { return role.name < 0 || role.name >= std::ssize(sentence.names); };
  if (std::ranges::any_of(casting, is_lacking)) return bad_value("an actor plays a name that the sentence lacks");
  if (const Status status = composer_.compose(sentence, casting, stage, shot, circumstances); !status) return status;
  sentence_ = &sentence;
  casting_ = casting;
  carriage_.reset();
  angle_ = sentence.angle;
  progress_ = {};
  age_ = 0, length_ = circumstances.length;
  inflection_ = circumstances.inflection;
  shot.transition = sentence.transition;
  shot.focus = focus_of(sentence, casting, stage, progress_);
  return {};
}

Status SentenceComposer::begin(const CameraMove& move, const Stage& stage, const View& view, Shot& shot) {
  const Roster& roster = Roster::of(stage);
  const Actor& lead = *player_of(move.to.parts[0].name, casting_, roster);
  const bool was_pov = progress_.move < 0 && sentence_->is_pov() && composer_.casting().size() > 1;
  const ActorId before = composer_.casting()[was_pov ? 1 : 0].actor;
  const bool same_lead = roster.find(before) == &lead;
  const bool was_free = !carriage_;
  const bool was_held = carriage_ && verb_ == Verb::hold;
  shot.side = Side::either;  // A camera may cross the line while it moves.
  const Status status =
      composer_.compose(move.to, casting_, stage, shot, {.eye = view.pose.position, .inflection = inflection_},
                        kept_by(move, angle_, view, lead, same_lead));
  if (!status) return status;
  verb_ = move.verb;
  angle_ = move.to.angle;
  // A camera that finds its own place already travels with its subject, and keeps it in sight as it goes.
  if (move.follows && move.verb == Verb::dolly && same_lead) return carriage_.reset(), Status{};
  // A lead who is already in the picture is held there all the way.
  const bool is_shown = Projection(view.pose, in_perspective(view.lens)).contains(head_of(lead.body));
  const ActorId watched = is_shown ? composer_.casting()[0].actor : before;
  carriage_.emplace(move, roster, view, was_held ? ActorId{} : watched, was_free && same_lead, composer_.outlook());
  return {};
}

Status SentenceComposer::hold(const Stage& stage, const View& view, double dt, Shot& shot) {
  const bool has_view = composer_.has_lead() && view.guard != Guard::unsafe;
  if (const Status status = composer_.hold(stage, view, dt, shot); !status) return status;
  const Roster& roster = Roster::of(stage);
  const std::vector<CameraMove>& moves = sentence_->moves;
  const MoveProgress next = progress_at(*sentence_, length_, age_ += dt);
  const bool arrived = progress_.done == 1;
  if (next.move == progress_.move) {
    progress_ = next;
  } else if (has_view && player_of(moves[next.move].to.parts[0].name, casting_, roster) != nullptr) {
    if (const Status status = begin(moves[next.move], stage, view, shot); !status) return status;
    progress_ = next;
  } else {
    age_ = next.start;
    progress_.done = 1;
  }
  // A shot whose first move stays in its place is on its tripod from the start.
  if (progress_.move < 0 && !carriage_ && has_view && !moves.empty() && !moves[0].travels() && !sentence_->is_pov() &&
      player_of(0, casting_, roster) != nullptr) {
    const Verb verb = moves[0].verb == Verb::hold ? Verb::hold : Verb::pan;
    carriage_.emplace(CameraMove{verb}, roster, view, composer_.casting()[0].actor, false, composer_.outlook());
    verb_ = verb;
  }
  if (carriage_ && arrived && progress_.done == 1 && carriage_->travels()) carriage_.reset();
  if (carriage_ && !arrived && progress_.done == 1) composer_.keep_lens();
  if (!moves.empty()) shot.mount.reset();
  if (carriage_) {
    carriage_->advance(roster, view, composer_.outlook(), composer_.casting()[0].actor,
                       progress_.move < 0 ? 0 : progress_.done, dt, shot);
  }
  shot.focus = focus_of(*sentence_, casting_, stage, progress_);
  return {};
}

std::optional<Vec3> focus_of(const Sentence& sentence, const Casting& casting, const Stage& stage,
                             const MoveProgress& progress) {
  const Roster& roster = Roster::of(stage);
  const auto composition = [&](int move) -> const Composition& {
    return move < 0 ? sentence : sentence.moves[move].to;
  };
  const auto sharpest_in = [&](const Composition& picture) {
    return player_of(picture.focus.value_or(picture.parts[picture.is_pov() ? 1 : 0].name), casting, roster);
  };
  const Actor* to = sharpest_in(composition(progress.move));
  if (to == nullptr || (sentence.moves.empty() && !sentence.focus)) return std::nullopt;
  const Actor* from = sharpest_in(composition(progress.move - 1));
  return roster.bridge.host(
      to_plain(between(head_of((from != nullptr ? from : to)->body), head_of(to->body), progress.done)));
}

Status compose_shot(std::string_view sentence, const Stage& stage, Shot& shot, std::string& error) {
  Sentence parsed;
  Casting casting;
  if (!parse_sentence(sentence, parsed, error) || !cast_by_name(parsed, stage, casting, error))
    return bad_value("the sentence cannot be read");
  for (const Role& role : casting) {
    if (stage.body(role.actor) || parsed.part_of(role.name) == nullptr) continue;
    error = parsed.names[role.name].text + " is absent; place every actor of a sentence first";
    return bad_value("an actor of the sentence is absent");
  }
  const Status status = SentenceComposer().compose(parsed, casting, stage, shot);
  if (!status) error = status.message;
  return status;
}

}  // namespace auteur
