"""A small window from which the file named on the command line can be dragged, as from a file
manager."""

import sys

import gi

gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, Gio, GLib, Gtk  # noqa: E402

uri = Gio.File.new_for_path(sys.argv[1]).get_uri()
content = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(f"{uri}\r\n".encode()))
label = Gtk.Label(label="A file")
label.add_controller(Gtk.DragSource(content=content))
Gtk.Window(title="Drag source", decorated=False, child=label, default_width=200,
           default_height=200).present()
GLib.MainLoop().run()
