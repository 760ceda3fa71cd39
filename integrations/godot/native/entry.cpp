// The one function that Godot looks for in the library.
#include "classes.hpp"

#ifdef _WIN32
#define AUTEUR_GODOT_ENTRY extern "C" __declspec(dllexport)
#else
#define AUTEUR_GODOT_ENTRY extern "C" __attribute__((visibility("default")))
#endif

AUTEUR_GODOT_ENTRY GDExtensionBool auteur_godot_start(GDExtensionInterfaceGetProcAddress find,
                                                      GDExtensionClassLibraryPtr library,
                                                      GDExtensionInitialization* steps) {
  using namespace auteur::godot;
  if (!load_interface(find, library)) return 0;
  steps->minimum_initialization_level = GDEXTENSION_INITIALIZATION_SCENE;
  steps->initialize = [](void* /*user*/, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    add_generated_classes();
    add_refusal_method();
    add_camera_methods();
    add_stage_methods();
    add_stance_class();
    add_world_methods();
  };
  steps->deinitialize = [](void* /*user*/, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE) remove_classes();
  };
  return 1;
}
