import QtQuick

// A table of any size: cloth under a lamp, inside a padded rail that is 12 wide.
Painting {
    property color colour: "#14704a"
    property color rail: "#3a2418"
    // Where the light falls, as a fraction of the width.
    property real lamp: 0.5
    // A `Logo`'s emblem, to weave into it.
    property string emblem

    kind: "cloth"
    details: [String(colour), String(rail), lamp, emblem]
    smooth_scaling: false
}
