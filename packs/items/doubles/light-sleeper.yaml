_id: doublesItem00001
_key: "!items!doublesItem00001"
name: Light sleeper
type: doublesTrait
folder: inDoublesTrait00
img: systems/tercet/assets/icons/doubles/night-sleep.svg
system:
  description: <p>Helps against an ambush. Hinders after a noisy night.</p>
