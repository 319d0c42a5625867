#include "scenarios/survey/gdal.h"

#include <gdal_frmts.h>
#include <gdal_priv.h>
#include <ogr_srs_api.h>

#include <limits>
#include <mutex>

namespace berm {

GdalScope::GdalScope() {
  static std::once_flag registered;
  std::call_once(registered, [] {
    GDALRegister_GTiff();
    GDALRegister_AAIGrid();
    GDALRegister_PNG();
    GDALRegister_JPEG();
    GDALRegister_MEM();
    OSRSetPROJEnableNetwork(FALSE);
  });
  CPLPushErrorHandler(CPLQuietErrorHandler);
  CPLErrorReset();
}

GdalScope::~GdalScope() { CPLPopErrorHandler(); }

std::string local_name(const std::filesystem::path& path) {
  return "/." + std::filesystem::absolute(path).string();
}

void CloseDataset::operator()(GDALDataset* dataset) const { GDALClose(dataset); }

Dataset as_dataset(Relief& relief) {
  GDALDriver& memory = *GetGDALDriverManager()->GetDriverByName("MEM");
  Dataset dataset(memory.Create("", relief.columns, relief.rows, 0, GDT_Float32, nullptr));
  CPLStringList band;
  band.SetNameValue("DATAPOINTER", CPLSPrintf("%p", static_cast<void*>(relief.z_m.data())));
  dataset->AddBand(GDT_Float32, band.List());
  dataset->GetRasterBand(1)->SetNoDataValue(std::numeric_limits<double>::quiet_NaN());
  const Vec2 corner_m = relief.first_node_m - relief.spacing_m / 2;
  GeoTransform map{corner_m.x(), relief.spacing_m.x(), 0, corner_m.y(), 0, relief.spacing_m.y()};
  dataset->SetGeoTransform(map.data());
  return dataset;
}

}  // namespace berm
