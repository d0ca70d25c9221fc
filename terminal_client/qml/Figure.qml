import QtQuick
import Livebank

// An amount under its caption.
Column {
    id: figure

    property string title
    property string amount
    property string name
    property bool centred
    property int size: 26
    property color ink: Theme.ink

    Words {
        width: figure.width
        text: figure.title
        size: figure.centred ? 20 : 11
        minimumPixelSize: 8
        font.letterSpacing: 1
        horizontalAlignment: sum.horizontalAlignment
        color: Theme.faint
    }
    Words {
        id: sum
        objectName: figure.name
        Accessible.role: Accessible.StaticText
        Accessible.name: figure.title + " " + text
        width: figure.width
        text: figure.amount
        size: figure.size
        strong: true
        color: figure.ink
        horizontalAlignment: figure.centred ? Text.AlignHCenter : Text.AlignLeft
    }
}
