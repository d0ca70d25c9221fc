pragma Singleton
import QtQuick

QtObject {
    readonly property color night: "#0b0e14"
    readonly property color panel: "#151a24"
    readonly property color rule: "#2a3242"
    readonly property color ink: "#f4f1e8"
    readonly property color faint: "#a3acbd"
    readonly property color gold: "#efc75e"
    readonly property string family: "Inter"

    // Real pixels to one of the 1280 by 720 that everything is laid out in.
    property real zoom: 1

    function toneColour(tone: string): color {
        return ({
                "turn": gold,
                "win": "#62e69a",
                "loss": "#d9dde6",
                "alert": "#ffab70"
            })[tone] ?? ink;
    }
}
