// An edit is refused with a reason, or is written as text that reads back the same. An editor then takes it up or
// refuses it, and so too a note, which is the first line.
#include "auteur/edit.hpp"

#include "auteur/editor.hpp"
#include "input.hpp"
#include "lab/cases.hpp"
#include "lab/shapes.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace auteur;
  const std::string text(text_of(data, size));
  Edit edit, again;
  std::string error;
  if (!read_edit(text, "fuzz.edit", edit, error)) return error.empty() ? (std::abort(), 0) : 0;
  if (!read_edit(write_edit(edit), "again.edit", again, error) || write_edit(again) != write_edit(edit)) std::abort();

  static const MeshWorld world = make_world(scene_of(std::array{ground}));
  Take take;
  take.add("ann", sampled(standing({.yaw = 90}), 4, 10));
  take.add("bob", sampled(standing({.feet = {1.5, 0, 0}, .yaw = -90}), 4, 10));
  take.set_events({{"say", {0, 1}, {{1, 1}}, 0, 4, 0.5}});
  Editor editor;
  const bool is_done = editor.resume(world, take, edit, {}, {}, error) &&
                       editor.note(world, std::string_view(text).substr(1, text.find('\n') - 1), error);
  if (!is_done && error.empty()) std::abort();
  return 0;
}
