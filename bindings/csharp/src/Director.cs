using System;

namespace Auteur {
  public abstract partial class Director {
    internal Director() {}

    /// <summary>A new copy of the shot that it asked for at its last update.</summary>
    /// <exception cref="FailedException">It has not been asked for one yet.</exception>
    public Shot CopyShot() {
      var copy = new Shot();
      copy.CopyFrom(this);
      return copy;
    }
  }

  /// <summary>A director of your own: a shot that brings itself up to date whenever it is asked for.</summary>
  public abstract unsafe class CustomDirector : Shot {
    readonly CallbackTarget target;
    internal readonly Style GivenStyle = new Style();

    /// <summary>It starts with the style's lens and motion, and with no subjects or goals.</summary>
    protected CustomDirector(Style style = null) {
      target = new CallbackTarget(this);
      var def = new auteur_custom_def {
        size = (uint)sizeof(auteur_custom_def), user = target.User, direct = Callbacks.Direct,
        set_aspect = Callbacks.SetAspect, set_style = Callbacks.SetStyle,
      };
      IntPtr made;
      using (var look = Reading(style)) Native.auteur_custom_create(&def, look, &made).Check();
      Own(made, Native.auteur_director_destroy);
    }

    /// <summary>
    /// Changes this shot before the camera films it. It may read the stage, and do anything with the camera but update
    /// or dispose it. What it throws comes out of the update, which leaves the view as it was.
    /// </summary>
    protected internal abstract void OnDirect(Stage stage, AuteurCamera camera, double gameDt, double realDt);

    /// <summary>Is told of a new aspect, once this shot's lens has it.</summary>
    protected internal virtual void OnAspect(double aspect) {}

    /// <summary>Is told of a new style, once this shot has its lens and motion. Each call reuses the style.</summary>
    protected internal virtual void OnStyle(Style style) {}
  }
}
