#include "classes.hpp"

#include <algorithm>
#include <deque>
#include <ranges>

namespace auteur::godot {
namespace {

constexpr const char* static_class = "AuteurNative";
constexpr size_t max_arguments = 8;

// The values of Godot's PropertyHint and PropertyUsageFlags.
constexpr uint32_t hint_array_type = 31;
constexpr uint32_t usage_default = 6;
constexpr uint32_t usage_nil_is_variant = 1U << 17U;

std::vector<const char*> class_names;
std::deque<Method> methods;  // Godot keeps their addresses.
thread_local std::array<char, refusal_capacity> last_refusal;

Variant give_refusal(Call& /*call*/) { return Variant::text(last_refusal.data()); }

Variant run(const Method& method, void* instance, std::span<const Variant* const> arguments) {
  if (method.body != give_refusal) last_refusal[0] = '\0';
  Call call(method, static_cast<Instance*>(instance), arguments);
  Variant result = method.body(call);
  if (result.type() == Type::nil && method.result.type != Type::object) return Variant::empty(method.result.type);
  return result;
}

// Godot calls this when a script's types are not known, or it leaves arguments out.
void call_with_variants(void* data, void* instance, const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError* error) {
  const Method& method = *static_cast<const Method*>(data);
  const int64_t most = std::ssize(method.arguments);
  const int64_t least = most - std::ssize(method.defaults);
  if (count < least || count > most) {
    error->error = count < least ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    error->expected = static_cast<int32_t>(std::clamp(count, least, most));
    return;
  }
  std::array<const Variant*, max_arguments> arguments{};
  for (int64_t index = 0; index < most; ++index) {
    arguments.at(index) = index < count ? static_cast<const Variant*>(given[index]) : &method.defaults[index - least];
  }
  error->error = GDEXTENSION_CALL_OK;
  *static_cast<Variant*>(result) = run(method, instance, std::span(arguments).first(most));
}

void call_with_values(void* data, void* instance, const GDExtensionConstTypePtr* given, GDExtensionTypePtr result) {
  const Method& method = *static_cast<const Method*>(data);
  std::array<Variant, max_arguments> wrapped;
  std::array<const Variant*, max_arguments> arguments{};
  for (size_t index = 0; index < method.arguments.size(); ++index) {
    const Type type = method.arguments[index].type;
    // Godot gives no address at all for an object that is null.
    if (type != Type::nil && given[index] != nullptr) wrapped.at(index) = Variant(type, given[index]);
    arguments.at(index) = type == Type::nil ? static_cast<const Variant*>(given[index]) : &wrapped[index];
  }
  Variant value = run(method, instance, std::span(arguments).first(method.arguments.size()));
  const Type type = method.result.type;
  if (result == nullptr) return;
  if (type == Type::nil) {
    *static_cast<Variant*>(result) = std::move(value);
  } else if (type == Type::object) {
    engine.ref_set_object(result, value.type() == Type::object ? value.as<GDExtensionObjectPtr>() : nullptr);
  } else {
    if (engine[type].destroy != nullptr) engine[type].destroy(result);
    engine[type].unwrap(result, &value);
  }
}

GDExtensionPropertyInfo describe(const Slot& slot, std::deque<Variant>& texts) {
  const bool typed_array = slot.type == Type::array && *slot.class_name != '\0';
  return {.type = raw(slot.type),
          .name = texts.emplace_back(Variant::name(slot.name)).contents(),
          .class_name = texts.emplace_back(Variant::name(typed_array ? "" : slot.class_name)).contents(),
          .hint = typed_array ? hint_array_type : 0,
          .hint_string = texts.emplace_back(Variant::text(typed_array ? slot.class_name : "")).contents(),
          .usage = usage_default | (slot.type == Type::nil ? usage_nil_is_variant : 0)};
}

}  // namespace

Variant adopt(const char* class_name, std::unique_ptr<Instance> instance) {
  static constexpr GDExtensionInstanceBindingCallbacks no_callbacks{};
  Variant made = Variant::object("RefCounted");
  GDExtensionObjectPtr object = made.as<GDExtensionObjectPtr>();
  engine.object_set_instance_binding(object, engine.library, instance.get(), &no_callbacks);
  engine.object_set_instance(object, Variant::name(class_name).contents(), instance.release());
  return made;
}

Instance* instance_of(const Variant& value) {
  if (value.type() != Type::object) return nullptr;
  GDExtensionObjectPtr object = engine.object_get_instance_from_id(engine.variant_get_object_instance_id(&value));
  if (object == nullptr) return nullptr;
  return static_cast<Instance*>(engine.object_get_instance_binding(object, engine.library, nullptr));
}

const Variant& Call::argument(size_t index) {
  reading = method_.arguments[index].name;
  return *arguments_[index];
}

void Call::refuse(std::string_view reason) {
  if (std::exchange(refused_, true)) return;
  last_refusal[reason.copy(last_refusal.data(), last_refusal.size() - 1)] = '\0';
}

void Call::refuse_value(const std::string& fault) {
  refuse(std::string(method_.class_name).append(".").append(method_.name) + ": `" + reading + "` " + fault);
}

void Call::refuse_type(const char* wanted, const Variant& given) {
  const bool shown = given.type() == Type::nil || given.type() == Type::object;
  refuse_value(std::string("must be ").append(wanted) + ", not " + (shown ? given.to_text() : given.type_name()));
}

bool Call::accepts(auteur_status status) {
  if (status.code != AUTEUR_OK) refuse(status.message);
  return !refused_;
}

bool Method::is_static() const {
  return std::string_view(class_name) == static_class || std::string_view(name) == "create";
}

void add_class(const char* name, const char* parent) {
  GDExtensionClassCreationInfo5 info{};
  info.is_abstract = 1;  // Only `create` makes one, so every instance has its handle.
  info.is_exposed = 1;
  info.free_instance_func = [](void* /*class_data*/, void* instance) { delete static_cast<Instance*>(instance); };
  engine.classdb_register_extension_class5(engine.library, Variant::name(name).contents(),
                                           Variant::name(parent).contents(), &info);
  class_names.push_back(name);
}

void add_method(Method method) {
  Method& kept = methods.emplace_back(std::move(method));
  std::deque<Variant> texts;
  GDExtensionPropertyInfo result = describe(kept.result, texts);
  std::vector<GDExtensionPropertyInfo> arguments(kept.arguments.size());
  std::ranges::transform(kept.arguments, arguments.begin(), [&](const Slot& slot) { return describe(slot, texts); });
  std::vector<GDExtensionClassMethodArgumentMetadata> metadata(arguments.size());
  std::vector<GDExtensionVariantPtr> defaults(kept.defaults.size());
  std::ranges::transform(kept.defaults, defaults.begin(), [](Variant& value) { return &value; });
  const GDExtensionClassMethodInfo info{
      .name = texts.emplace_back(Variant::name(kept.name)).contents(),
      .method_userdata = &kept,
      .call_func = call_with_variants,
      .ptrcall_func = call_with_values,
      .method_flags = kept.is_static() ? GDEXTENSION_METHOD_FLAG_STATIC : GDEXTENSION_METHOD_FLAG_NORMAL,
      .has_return_value = 1,
      .return_value_info = &result,
      .argument_count = static_cast<uint32_t>(arguments.size()),
      .arguments_info = arguments.data(),
      .arguments_metadata = metadata.data(),
      .default_argument_count = static_cast<uint32_t>(defaults.size()),
      .default_arguments = defaults.data()};
  engine.classdb_register_extension_class_method(engine.library, Variant::name(kept.class_name).contents(), &info);
}

void add_constant(const char* name, int64_t value) {
  engine.classdb_register_extension_class_integer_constant(engine.library, Variant::name(static_class).contents(),
                                                           Variant::name("").contents(), Variant::name(name).contents(),
                                                           value, 0);
}

void add_refusal_method() { add_method({static_class, "error", give_refusal, {Type::text}}); }

void remove_classes() {
  for (const char* name : std::views::reverse(class_names)) {
    engine.classdb_unregister_extension_class(engine.library, Variant::name(name).contents());
  }
  class_names.clear();
  methods.clear();
}

}  // namespace auteur::godot
