#include <gmock/gmock.h>

#include "files/performance.hpp"
#include "files/scene.hpp"
#include "files/scratch.hpp"
#include "geometry/projection.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view pane = "o pane\nv 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 1\nusemtl glass\nf 1 2 3 4\n";
constexpr std::string_view glass = "newmtl glass\nKd 1 0.5 0\nd 0.5\nmap_Kd lost.png\n";

constexpr std::string_view walk = R"(HIERARCHY
ROOT Hips
{
  OFFSET 0 0 0
  CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation
  JOINT Head
  {
    OFFSET 0 0.6 0
    CHANNELS 3 Zrotation Xrotation Yrotation
    End Site
    {
      OFFSET 0 0.2 0
    }
  }
}
MOTION
Frames: 3
Frame Time: 0.5
0 1 0 0 0 0 0 0 0
0 1 1 0 0 0 0 0 0
0 1 2 0 0 0 0 0 0
)";

// One triangle, in centimetres with Z up.
constexpr std::string_view sail = R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
  FBXVersion: 7400
}
GlobalSettings: {
  Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "UnitScaleFactor", "double", "Number", "",1
  }
}
Objects: {
  Geometry: 1, "Geometry::sail", "Mesh" {
    Vertices: *9 {
      a: 0,0,0,100,0,0,0,200,400
    }
    PolygonVertexIndex: *3 {
      a: 0,1,-3
    }
  }
  Model: 2, "Model::sail", "Mesh" {
    Version: 232
  }
}
Connections: {
  C: "OO",2,0
  C: "OO",1,2
}
)";

// The same, with a camera.
std::string with_crane() {
  std::string text(sail);
  text.insert(text.find("  Model: 2"), R"(  NodeAttribute: 3, "NodeAttribute::lens", "Camera" {
    Properties70: {
      P: "FieldOfView", "FieldOfView", "", "A",90
      P: "FocalLength", "Number", "", "A",18
      P: "AspectWidth", "double", "Number", "",1920
      P: "AspectHeight", "double", "Number", "",1080
    }
  }
  Model: 4, "Model::Crane", "Camera" {
    Properties70: {
      P: "Lcl Translation", "Lcl Translation", "", "A",0,0,200
    }
  }
)");
  text.insert(text.rfind('}'), "  C: \"OO\",4,0\n  C: \"OO\",3,4\n");
  return text;
}

class ForeignScene : public testing::Test {
 protected:
  void SetUp() override {
    if (!exists(std::filesystem::path(AUTEUR_PROGRAM).replace_filename("auteur-assimp"))) GTEST_SKIP() << "no Assimp";
  }

  Scratch scratch;
};

TEST_F(ForeignScene, ReadsAnObjWithItsMaterials) {
  const auto materials = scratch.write("my glass.mtl", glass);
  const Scene scene = read_scene(scratch.write("pané.OBJ", "mtllib my glass.mtl\n" + std::string(pane)), {.scale = 2});
  EXPECT_EQ(triangle_count(scene), 2U);
  EXPECT_EQ(bounds(scene), (Box{{0, 0, 0}, {4, 6, 2}}));
  EXPECT_EQ(scene.parts.at(0).name, "pane");
  EXPECT_EQ(scene.parts.at(0).mask, blocks_camera);
  EXPECT_THAT(scene.parts.at(0).colour, ElementsAre(1, 0.5, 0));
  EXPECT_THAT(scene.files, ElementsAre(canonical(materials)));
}

TEST_F(ForeignScene, NamesAMaterialFileThatIsMissing) {
  EXPECT_THAT(read_scene(scratch.write("pane.obj", "mtllib glass.mtl\n" + std::string(pane))).notes,
              ElementsAre(HasSubstr("glass.mtl is missing")));
  EXPECT_THAT(read_scene(scratch.write("pane.obj", pane)).notes, ElementsAre());
}

TEST_F(ForeignScene, ReadsNoMaterialsOutsideItsFolderUnlessAllowed) {
  create_directory(scratch / "level");
  create_symlink(scratch.write("glass.mtl", glass), scratch / "level/link.mtl");
  for (const std::string name : {"../glass.mtl", "link.mtl"}) {
    const auto path = scratch.write("level/pane.obj", "mtllib " + name + "\n" + std::string(pane));
    const Scene scene = read_scene(path);
    EXPECT_EQ(scene.parts.at(0).mask, solid) << name;
    EXPECT_THAT(scene.notes, ElementsAre(HasSubstr("--allow-outside")));
    EXPECT_EQ(read_scene(path, {.allow_outside = true}).parts.at(0).mask, blocks_camera) << name;
  }
}

TEST_F(ForeignScene, ObeysTheUnitAndAxesOfAnFbx) {
  const Box box = bounds(read_scene(scratch.write("sail.fbx", sail))).value();
  EXPECT_NEAR(box.max.x, 1, 1e-6);
  EXPECT_NEAR(box.max.y, 4, 1e-6);
  EXPECT_NEAR(box.min.z, -2, 1e-6);
}

TEST_F(ForeignScene, ReadsTheCamerasOfAnFbx) {
  const Scene scene = read_scene(scratch.write("crane.fbx", with_crane()));
  ASSERT_TRUE(scene.motion);
  const SceneCamera& camera = scene.motion->cameras.at(0);
  EXPECT_EQ(camera.name, "Crane");
  const Frame frame = track_of(*scene.motion, camera, 24, {0, 1}).at(0);
  EXPECT_NEAR(frame.fov_y, 58.7, 0.1);
  EXPECT_NEAR(frame.pose.position.y, 2, 1e-6);
  EXPECT_NEAR(forward_of(frame.pose.rotation).x, 1, 1e-6);
}

TEST_F(ForeignScene, PlaysTheZoomOfAnFbxCameraByEitherOfItsSettings) {
  for (const auto& [property, values] : {std::pair{"FocalLength", "18,72"}, {"FieldOfView", "90,28.0725"}}) {
    SCOPED_TRACE(property);
    std::string text = with_crane();
    text.insert(text.find("  Model: 2"), std::string(R"(  AnimationStack: 5, "AnimStack::Take", "" {
    Properties70: {
      P: "LocalStart", "KTime", "Time", "",46186158000
      P: "LocalStop", "KTime", "Time", "",184744632000
    }
  }
  AnimationLayer: 6, "AnimLayer::Base", "" {
  }
  AnimationCurveNode: 7, "AnimCurveNode::Zoom", "" {
  }
  AnimationCurve: 8, "AnimCurve::", "" {
    KeyTime: *2 {
      a: 92372316000,184744632000
    }
    KeyValueFloat: *2 {
      a: )") + values + "\n    }\n  }\n");
    text.insert(text.rfind('}'),
                "  ;The lens\n  C: \"OO\",6,5\n  C: \"OO\",7,6\n  C: \"OP\",8,7, \"d|X\"\n  C: \"OP\",7,3, \"" +
                    std::string(property) + "\"\n");
    const Scene scene = read_scene(scratch.write("crane.fbx", text));
    const Track track = track_of(*scene.motion, scene.motion->cameras.at(0), 1, {0, 4});
    EXPECT_NEAR(track.at(1).fov_y, 58.72, 0.01);
    EXPECT_NEAR(track.at(2).fov_y, property == std::string("FocalLength") ? 25.36 : 35.33, 0.01);
    EXPECT_NEAR(track.at(3).fov_y, 16.01, 0.01);
  }
}

TEST_F(ForeignScene, PlaysTheZoomOfABinaryFbxFromBlender) {
  // In a second, the lens goes from 20 to 80 mm on a film 36 mm wide.
  const Scene scene = read_scene(AUTEUR_SOURCE_DIR "/tests/files/zoom.fbx");
  const Track track = track_of(*scene.motion, scene.motion->cameras.at(0), 2, {0, 3});
  EXPECT_NEAR(track.at(0).fov_y, 53.70, 0.01);
  EXPECT_NEAR(track.at(1).fov_y, 22.90, 0.01);
  EXPECT_NEAR(track.at(2).fov_y, 14.43, 0.01);
}

TEST_F(ForeignScene, KnowsAnFbxFromBlender) {
  std::string text(sail);
  const auto is_from_blender = [&] {
    return read_scene(scratch.write("sail.fbx", text), {.actors = {"sail"}}).motion->playback.from_blender;
  };
  EXPECT_FALSE(is_from_blender());
  text.insert(text.find("  FBXVersion"), "  Creator: \"Blender (stable FBX IO)\"\n");
  EXPECT_TRUE(is_from_blender());
}

TEST_F(ForeignScene, MakesAnActorOfABvh) {
  const Scene scene = read_scene(scratch.write("walk.bvh", walk));
  EXPECT_NEAR(scene.duration, 1, 1e-6);
  ASSERT_TRUE(scene.motion);
  Take take;
  add_performances(scene.motion, take);
  ASSERT_EQ(take.actors().size(), 1U);
  EXPECT_NEAR(take.at(0, 0.75).value().body.feet.z, 1.5, 0.1);
}

TEST_F(ForeignScene, RefusesDamagedFilesByName) {
  for (const auto& path : {scratch.write("index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"),
                           scratch.write("empty.obj", ""), scratch.write("cut.bvh", walk.substr(0, walk.size() - 9)),
                           scratch.write("cut.fbx", sail.substr(0, sail.size() / 2)), scratch / "absent.fbx"}) {
    EXPECT_THAT(refusal_of([&] { read_scene(path); }), testing::StartsWith(path.string()));
  }
}

}  // namespace
}  // namespace auteur
