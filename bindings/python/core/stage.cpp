// The stage, and the texts that are read: styles, sentences and models.
#include "expose.hpp"

namespace auteur::python {
namespace {

EventId announce(Stage& stage, const Event& event) {
  return added<EventId>([&](EventId* id) { return stage.announce(event, id); });
}

template <class Value, class Reader>
Value read_over(Value value, const Reader& reader) {
  std::string error;
  const Status status = reader(value, error);
  require(status, error);
  return value;
}

Style style_from(std::string_view text, std::string_view name, const Style& base) {
  return read_over(base, [&](Style& style, std::string& error) { return read_style(text, name, style, error); });
}

PlayerModel model_from(std::string_view text, std::string_view name) {
  return read_over(PlayerModel{},
                   [&](PlayerModel& model, std::string& error) { return read_model(text, name, model, error); });
}

Shot shot_from(std::string_view sentence, const Stage& stage, const Shot& base) {
  return read_over(base, [&](Shot& shot, std::string& error) { return compose_shot(sentence, stage, shot, error); });
}

}  // namespace

void expose_stage(Exports& expose) {
  expose("stage", box<Stage>);
  expose("stage_add", &Stage::add);
  expose("stage_remove", &Stage::remove);
  expose("stage_set_axes", &Stage::set_axes);
  expose("stage_shift_origin", &Stage::shift_origin);
  expose("stage_advance", &Stage::advance);
  expose("stage_place", &Stage::place);
  expose("stage_teleport", &Stage::teleport);
  expose("stage_withdraw", &Stage::withdraw);
  expose("stage_announce", announce);
  expose("stage_revise", &Stage::revise);
  expose("stage_conclude", &Stage::conclude);
  expose("stage_time", &Stage::time);
  expose("stage_body", &Stage::body);
  expose("stage_find", &Stage::find);
  expose("stage_name", &Stage::name);

  expose("axes_unity", Axes::unity);
  expose("axes_unreal", Axes::unreal);
  expose("axes_godot", Axes::godot);
  expose("axes_blender", Axes::blender);
  expose("fov_of", Lens::fov_of);
  expose("read_style", style_from);
  expose("read_model", model_from);
  expose("compose_shot", shot_from);
}

}  // namespace auteur::python
