// Textures and smooth shading, from the file to the picture.
#include <gmock/gmock.h>

#include "files/animated_sample.hpp"
#include "preview/renderer.hpp"

namespace auteur {
namespace {

/// A camera at the origin looks at a screen that is folded down its middle, with a box out of sight.
class FoldedScreen : public testing::Test, public AnimatedSample {
 protected:
  FoldedScreen() {
    node({{"mesh", box({0, 0, 50}, {1, 1, 51})}});
    const std::vector<float> faces{0, 1, 4, 0, 4, 3, 1, 2, 5, 1, 5, 4};
    const Json attributes{
        {"POSITION", floats({-2, -2, -3, 0, -2, -2, 2, -2, -3, -2, 2, -3, 0, 2, -2, 2, 2, -3}, "VEC3")},
        {"TEXCOORD_0", floats({0, 1, 0.5, 1, 1, 1, 0, 0, 0.5, 0, 1, 0}, "VEC2")}};
    const Json primitive{{"attributes", attributes}, {"indices", floats(faces, "SCALAR")}};
    screen = node({{"name", "screen"}, {"mesh", append("meshes", {{"primitives", Json::array({primitive})}})}});
  }

  /// Its top left quarter is red, and the rest is blue.
  void add_texture() {
    Image image({16, 16}, {0, 0, 255});
    paste(image, Image({8, 8}, {255, 0, 0}), 0, 0);
    folder.write("cloth.png", encode_png(image));
    append("textures", {{"source", append("images", {{"uri", "cloth.png"}})}});
    root["meshes"][1]["primitives"][0]["material"] =
        append("materials", {{"pbrMetallicRoughness", {{"baseColorTexture", {{"index", 0}}}}}});
  }

  Image drawn(ImageSize size = {64, 64}, Finish finish = Finish::still) {
    const std::filesystem::path file = save();
    return Renderer(read_scene(file), file, notes).draw(Frame{}, Take(), size, finish);
  }

  static void expect_red_at_top_left(const Image& image) {
    const int near = image.size.width / 4, far = 3 * near;
    EXPECT_GT(image.at(near, near).r, 2 * image.at(near, near).b);
    EXPECT_GT(image.at(far, near).b, 2 * image.at(far, near).r);
    EXPECT_GT(image.at(near, far).b, 2 * image.at(near, far).r);
  }

  int screen = 0;
  std::vector<std::string> notes;
};

TEST_F(FoldedScreen, ShowsItsTextureWhetherItIsStillOrMoves) {
  add_texture();
  expect_red_at_top_left(drawn());
  expect_red_at_top_left(drawn({720, 720}, Finish::video));
  animate("slide", screen, "translation", {0, 1}, {0, 0, 0, 1, 0, 0});
  expect_red_at_top_left(drawn());
  EXPECT_THAT(notes, testing::IsEmpty());
}

TEST_F(FoldedScreen, IsDrawnWithoutATextureThatCannotBeRead) {
  const Image plain = drawn();
  add_texture();
  folder.write("cloth.png", "no picture");
  EXPECT_NEAR(drawn().at(16, 16).r, plain.at(16, 16).r, 30);
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("(cloth.png) that cannot be read")));
}

TEST_F(FoldedScreen, NamesATextureThatIsMissingOrOutsideItsFolder) {
  add_texture();
  root["images"][0]["uri"] = "maps/my%20lace.png";
  drawn();
  const Scratch elsewhere;
  root["images"][0]["uri"] = elsewhere.write("silk.png", folder.read("cloth.png")).string();
  drawn();
  EXPECT_THAT(notes, testing::ElementsAre(testing::HasSubstr("(my lace.png) that are missing"),
                                          testing::HasSubstr("(silk.png) that are outside")));
}

TEST_F(FoldedScreen, ShowsTheTextureOfAnObjFileFromAnotherComputer) {
  if (!exists(std::filesystem::path(AUTEUR_PROGRAM).replace_filename("auteur-assimp"))) GTEST_SKIP() << "no Assimp";
  add_texture();
  folder.write("screen.mtl", "newmtl cloth\nKd 0 0 0\nmap_Kd C:\\Users\\ann\\cloth.png\n");
  const std::filesystem::path file = folder.write("screen.obj",
                                                  "mtllib screen.mtl\nv -2 -2 -3\nv 2 -2 -3\nv 2 2 -3\nv -2 2 -3\n"
                                                  "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nusemtl cloth\nf 1/1 2/2 3/3 4/4\n");
  const Scene scene = read_scene(file);
  EXPECT_THAT(scene.parts.at(0).colour, testing::Each(1));
  expect_red_at_top_left(Renderer(scene, file, notes).draw(Frame{}, Take(), {64, 64}));
  EXPECT_THAT(notes, testing::IsEmpty());
}

TEST_F(FoldedScreen, StandsOnAFloorThatIsShadedByAMovingPartOutOfView) {
  node({{"mesh", box({-9, -1, -9}, {9, -0.5, 9})}});
  const int sunlit = drawn().at(32, 62).r;
  animate("drift", node({{"mesh", box({-4, 2.5, -3}, {0, 2.6, -1.5})}}), "translation", {0, 1}, {0, 0, 0, 1, 0, 0});
  EXPECT_LT(drawn().at(32, 62).r, sunlit - 10);
}

TEST_F(FoldedScreen, HasAnUnbrokenPoleBeforeItInALargeVideo) {
  const int pole = box({-0.004, -1, -0.001}, {0.004, 1, 0});  // It is 5 pixels wide.
  root["meshes"][pole]["primitives"][0]["material"] =
      append("materials", {{"pbrMetallicRoughness", {{"baseColorFactor", {0, 0, 0, 1}}}}});
  node({{"mesh", pole}, {"translation", {0.2, 0, -1}}, {"rotation", {0, 0, std::sin(0.02), std::cos(0.02)}}});
  const Image image = drawn({720, 720}, Finish::video);
  for (int y = 0; y < 720; ++y)
    ASSERT_LT(std::ranges::min(std::span(&image.at(440, y), 90), {}, &Pixel::r).r, image.at(440, y).r / 2) << y;
}

TEST_F(FoldedScreen, HasASharpFoldUnlessItsNormalsAreSmooth) {
  const auto step_at_fold = [&] {
    const Image image = drawn();
    return std::abs(image.at(30, 32).r - image.at(33, 32).r);
  };
  const int sharp = step_at_fold();
  root["meshes"][1]["primitives"][0]["attributes"]["NORMAL"] =
      floats({-0.6, 0, 0.8, 0, 0, 1, 0.6, 0, 0.8, -0.6, 0, 0.8, 0, 0, 1, 0.6, 0, 0.8}, "VEC3");
  EXPECT_LT(3 * step_at_fold(), sharp);
}

}  // namespace
}  // namespace auteur
