import QtQuick

// The baseline of live video: a window with one picture in it.
Window {
    id: root

    property int frame: 0

    width: 1280
    height: 720
    visible: true

    Image {
        source: root.frame ? "image://bare/" + root.frame : ""
        cache: false
        smooth: false
    }
}
