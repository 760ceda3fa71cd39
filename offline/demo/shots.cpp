#include "demo/shots.hpp"

#include "demo/villa.hpp"
#include "jobs/frame/viewfinder.hpp"
#include "preview/renderer.hpp"
#include "preview/text.hpp"

namespace auteur {
namespace {

constexpr std::array sentences{
    "ECU on ann front",
    "BCU on ann 3/4 left",
    "CU on ann 3/4 right",
    "MCU on ann left",
    "MS on bob 3/4 right screenleft",
    "MLS on ann 3/4 left",
    "FS on cat 3/4 right",
    "LS on cat front",
    "ELS on ann 3/4 left",
    "high angle MS on ann 3/4 right",
    "low angle MS on bob 3/4 left",
    "POV ann MCU on bob",
    "CU on ann 3/4 backright screenleft and bob center",
    "CU on bob 3/4 backleft screenright and ann center",
    "MS on ann and bob",
    "FS on ann screenleft and bob screenright",
    "MCU on bob 3/4 left and ann in foreground",
    "MS on cat screenleft and ann bob in background",
    "FS on ann bob cat",
    "high angle LS on ann bob cat",
    "low angle MLS on ann and bob",
};

constexpr ImageSize still{352, 198};
constexpr int columns = 3, gutter = 6, caption_height = line_height + 4;
constexpr Pixel paper{24, 26, 31}, ink{240, 240, 240};

Take conversation() {
  Take take;
  take.add("ann", {{.body = {.feet = {-0.8, 0, 6}, .yaw = 84, .height = 1.7}}});
  take.add("bob", {{.body = {.feet = {0.8, 0, 6}, .yaw = -82, .height = 1.8}}});
  take.add("cat", {{.body = {.feet = {-3, 0, 3.4}, .yaw = 200, .height = 1.65}}});
  return take;
}

}  // namespace

Image sentence_sheet() {
  const Scene scene = demo_scene();
  const MeshWorld world = make_world(scene);
  const Renderer renderer(scene);
  const Take take = conversation();
  TakePlayer player(take);
  play_to(player, 0);

  constexpr int count = sentences.size();
  constexpr ImageSize cell{still.width + gutter, still.height + caption_height + gutter};
  Image sheet({gutter + columns * cell.width, gutter + (count + columns - 1) / columns * cell.height}, paper);
  for (int i = 0; i < count; ++i) {
    const View view = find_views(world, player.stage(), read_cue(sentences[i], player.stage()), {}, 1, 0).front().view;
    const int x = gutter + i % columns * cell.width;
    const int y = gutter + i / columns * cell.height;
    paste(sheet, renderer.draw({0, view.pose, view.lens.fov_y}, take, still), x, y);
    draw_text(sheet, sentences[i], x, y + still.height + 3, 1, ink);
  }
  return sheet;
}

}  // namespace auteur
