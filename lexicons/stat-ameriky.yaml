name: stát Ameriky
stars: 2
source: Unicode CLDR through Babel, with model-written additions
licence: Unicode-3.0 AND MIT
entries:
  - Antigua a Barbuda | Antigua
  - Argentina | Argentinská republika
  - Bahamy | Bahamské společenství
  - Barbados
  - Belize
  - Bolívie | Mnohonárodní stát Bolívie
  - Brazílie | Brazilská federativní republika | Brasil [brazil]
  - Dominika | Dominické společenství
  - Dominikánská republika | Dominikána
  - Ekvádor | Ekvádorská republika | Ecuador [ekvador]
  - Grenada
  - Guatemala [gvatemala] | Guatemalská republika
  - Guyana [gujana] | Guyanská kooperativní republika
  - Haiti [haity] | Republika Haiti | Haitská republika
  - Honduras | Honduraská republika
  - Chile [čile] | Chilská republika [čilská republika]
  - Jamajka | Jamaica [džamajka]
  - Kanada | Canada [kanada]
  - Kolumbie | Kolumbijská republika | Colombia [kolombia]
  - Kostarika | Kostarická republika | Costa Rica [kostarika]
  - Kuba | Kubánská republika | Cuba [kuba]
  - Mexiko | Spojené státy mexické | México [mechiko]
  - Nikaragua | Nikaragujská republika
  - Panama | Panamská republika
  - Paraguay [paragvaj] | Paraguayská republika [paragvajská republika]
  - Peru | Peruánská republika
  - Salvador | El Salvador | Salvadorská republika
  - Spojené státy americké | Spojené státy | USA [ú es á, jú es ej] | Amerika | United States [junajtyd stejts]
  - Surinam | Surinamská republika
  - Svatá Lucie
  - Svatý Kryštof a Nevis | Svatý Kryštof | Federace Svatý Kryštof a Nevis
  - Svatý Vincenc a Grenadiny | Svatý Vincenc | Svatý Vincent a Grenadiny
  - Trinidad a Tobago | Trinidad | Republika Trinidad a Tobago
  - Uruguay [urugvaj] | Uruguayská východní republika [urugvajská východní republika]
  - Venezuela | Bolívarovská republika Venezuela
