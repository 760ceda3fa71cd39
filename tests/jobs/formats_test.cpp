#include "jobs/formats.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "demo/villa.hpp"
#include "files/scratch.hpp"
#include "jobs/captions.hpp"

namespace auteur {
namespace {

TEST(Formats, ExportASceneThatHasNoFile) {
  const Scratch folder;
  const Scene scene = demo_scene();
  const Take nobody;
  const Track track(1);
  Footage footage{scene, nobody, track, 60, {640, 360}};
  format_of("film.glb").write(footage, folder / "film.glb");
  EXPECT_EQ(triangle_count(read_scene(folder / "film.glb")), triangle_count(scene));
}

TEST(Formats, TheNearPlaneOfAnExportSuitsItsSmallestActor) {
  const Scratch folder;
  const Scene scene = demo_scene();
  const Track track(1);
  for (const auto& [height, near] : {std::pair(1.75, 0.05), std::pair(0.07, 0.002)}) {
    Take take;
    take.add("actor", {{0, {.height = height}}});
    Footage footage{scene, take, track, 60, {640, 360}};
    format_of("film.gltf").write(footage, folder / "film.gltf");
    const auto film = nlohmann::json::parse(folder.read("film.gltf"));
    EXPECT_NEAR(film["cameras"][0]["perspective"]["znear"].get<double>(), near, 1e-6);
  }
}

TEST(Formats, AnEdlOfOver999ShotsIsWrittenWithANote) {
  const Scratch folder;
  const Scene scene;
  const Take nobody;
  const Track track(1000, {.cut = true});
  Footage footage{scene, nobody, track, 60, {640, 360}};
  footage.folder = folder / ".";
  footage.video = folder / "videos/film.mp4";
  format_of("film.edl").write(footage, folder / "film.edl");
  EXPECT_THAT(folder.read("film.edl"), testing::HasSubstr("Shot 1000\r\n* FROM CLIP: videos/film.mp4\r\n"));
  EXPECT_THAT(footage.notes, testing::ElementsAre(testing::HasSubstr("1000 shots")));
}

TEST(Captions, StayAtTheFootOfThePicture) {
  Image image({320, 180});
  draw_caption(image, std::string(200, 'w'));
  const auto first =
      std::ranges::find_if(image.pixels, [](Pixel pixel) { return pixel.r > 128; }) - image.pixels.begin();
  EXPECT_THAT(first / 320, testing::AllOf(testing::Gt(150), testing::Lt(170)));
  EXPECT_EQ(image.at(319, 162), Pixel{});
}

}  // namespace
}  // namespace auteur
