package clew.web.player;

import clew.view.Changes;
import clew.view.Frame;
import clew.view.Window;
import clew.web.side.SideFrames;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What turns the player at one step into the player at another. */
record FrameUpdate(
        int from,
        Frame frame,
        Changes changes,
        SideFrames.@Nullable Change side,
        @Nullable String layer,
        @Nullable LayerStrip strip,
        String note) {

    /** The variables of the template player/step. */
    Map<String, Object> model(FrameMarkup markup) {
        Window window = frame.board().window();
        Map<String, Object> model = new HashMap<>(32);
        model.put("from", from);
        model.put("step", frame.step().number());
        model.put("total", frame.total());
        model.put("kind", frame.step().kind());
        model.put("note", note);
        model.put("corner", window.top() + "," + window.left());
        model.put("recolour", changes.recolour());
        model.put("cells", changes.cells());
        model.put("caption", frame.unbrokenCaption());
        model.put("variables", markup.variables(frame.variables()));
        model.put("panels", markup.panels(frame.panels()));
        model.put("checked", frame.check() != null);
        model.put("frame", frame);
        model.put("layer", layer == null ? "" : layer);
        if (side != null) {
            model.put("side", side);
        }
        if (strip != null) {
            model.put("strip", strip);
        }
        return model;
    }
}
